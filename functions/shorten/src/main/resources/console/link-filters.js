import { viewState } from "./address.js";
import { json, session } from "./api.js";
import { h } from "./dom.js";
import { domainField } from "./domain-field.js";
import { field, input, select } from "./forms.js";

const MOST_TAG_PAGES = 10;
const TYPING_PAUSE_MS = 250;
const CLICKED = [
  ["", "Clicked or not"],
  ["true", "Clicked"],
  ["false", "Never clicked"],
];

const choices = (all, ...values) => [
  ["", all],
  ...values.map((value) => [value, value[0].toUpperCase() + value.slice(1)]),
];

const search = (name, attributes) => input(name, { type: "search", ...attributes });

async function tagOptions() {
  const names = new Set();
  let cursor;
  for (let page = 0; page < MOST_TAG_PAGES && cursor !== null; page++) {
    const { tags, next } = await json("tags", { query: { cursor } });
    for (const tag of tags) names.add(tag);
    cursor = next;
  }
  return [...names].map((value) => h("option", { value }));
}

async function ownerOptions() {
  const { keys } = session.key.scope === "admin" ? await json("keys") : { keys: [] };
  const others = keys.filter(({ id }) => id !== session.key.id);
  return [session.key, ...others].map(({ id, name }) => h("option", { value: id }, name));
}

/** A list that is filled whenever `control` gets the focus. Typing works without it, so it may fail. */
function suggestions(control, loadOptions) {
  const list = h("datalist", { id: `${control.name}-suggestions` });
  control.setAttribute("list", list.id);
  control.onfocus = async () => list.replaceChildren(...(await loadOptions().catch(() => [])));
  return list;
}

/** The list's filters, kept in the address. `values` gives those that are set. */
export function linkFilters(onChange) {
  const state = viewState();
  const tag = search("tag", { placeholder: "Tag", "aria-label": "Filter by tag" });
  const owner = search("owner", { placeholder: "A key's ID" });
  const more = h(
    "details",
    h("summary", "More filters"),
    h(
      "div.grid",
      field("In campaign", search("campaign")),
      field("With external ID", search("externalId")),
      field("With target host", search("targetHost", { placeholder: "*.example.com" })),
      domainField("On domain", { any: "Any domain", chosen: state.values.domain }),
      field("Owned by", owner),
      field("With clicks", select("clicked", CLICKED)),
    ),
  );
  const element = h(
    "form.filters",
    { role: "search", onsubmit: (event) => event.preventDefault() },
    search("q", { placeholder: "Search short URL, target or title", "aria-label": "Search" }),
    tag,
    select("type", choices("Any type", "normal", "once", "permanent"), {
      "aria-label": "Filter by type",
    }),
    select(
      "status",
      choices("Any status", "active", "scheduled", "expired", "used", "disabled", "deleted"),
      {
        "aria-label": "Filter by status",
      },
    ),
    more,
    suggestions(tag, tagOptions),
    suggestions(owner, ownerOptions),
  );

  for (const control of element.elements) {
    control.value = state.values[control.name] ?? "";
    if (control.selectedIndex === -1) control.value = "";
    if (control.value && more.contains(control)) more.open = true;
  }
  const values = () =>
    Object.fromEntries([...new FormData(element)].filter(([, value]) => value.trim()));
  function problem(shown) {
    if ([...new FormData(element).values()].some((value) => value && !value.trim()))
      return "A filter holds only spaces. Fill it in or clear it first.";
    if (JSON.stringify(shown) !== JSON.stringify(values()))
      return "The filters have changed. Select again once the list has followed.";
  }
  let pause;
  element.oninput = () => {
    state.save(values());
    clearTimeout(pause);
    pause = setTimeout(onChange, TYPING_PAUSE_MS);
  };
  return { element, values, problem };
}
