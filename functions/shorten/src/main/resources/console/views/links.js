import { viewState } from "../address.js";
import { copyButton, empty, h, load } from "../dom.js";
import { count, day, moment, withoutScheme } from "../format.js";
import { input, select } from "../forms.js";
import { badges, linkActions } from "../link-actions.js";
import { LinkSearch } from "../link-search.js";
import { pagedList } from "../paged-list.js";

function expiry({ expiresAt, status }) {
  if (status === "used") return "No visits left";
  if (!expiresAt) return "Never expires";
  return `${status === "expired" ? "Expired" : "Expires"} ${moment(expiresAt)}`;
}

function row(link) {
  const element = h(
    "li",
    h(
      "div.about",
      h(
        "div.row",
        h("a.name.clip", { href: `#/links/${link.code}` }, withoutScheme(link.shortUrl)),
        badges(link),
      ),
      h("p.muted.clip", link.title && h("span.title", link.title), withoutScheme(link.url)),
      h("p.muted.expiry", expiry(link)),
    ),
    h(
      "div.figures",
      h("strong", count(link.clicks, "click")),
      h("span.muted", `Made ${day(link.createdAt)}`),
    ),
    h(
      "div.tools",
      copyButton(link.shortUrl, "button.quiet"),
      linkActions(link, "button.quiet", { onChange, onDelete }),
    ),
  );

  function onChange(changed) {
    const next = row(changed);
    element.replaceWith(next);
    next.querySelector("a").focus();
  }
  function onDelete() {
    (element.nextElementSibling ?? element.previousElementSibling)?.querySelector("a").focus();
    element.remove();
  }
  return element;
}

function results(filter) {
  const none = Object.values(filter).some(Boolean)
    ? empty("No links match", "Try other words, or clear a filter.")
    : empty("No links yet", "Links show up here as they are made.");
  return pagedList(new LinkSearch(filter), row, none);
}

export function linkList() {
  const body = h("div");
  const choices = (all, ...values) => [
    ["", all],
    ...values.map((value) => [value, value[0].toUpperCase() + value.slice(1)]),
  ];
  const filters = h(
    "form.filters",
    { role: "search", onsubmit: (event) => event.preventDefault() },
    input("q", {
      type: "search",
      placeholder: "Search short URL, target or title",
      "aria-label": "Search",
    }),
    input("tag", { type: "search", placeholder: "Tag", "aria-label": "Filter by tag" }),
    select("type", choices("Any type", "normal", "once", "permanent"), {
      "aria-label": "Filter by type",
    }),
    select("status", choices("Any status", "active", "scheduled", "expired", "used"), {
      "aria-label": "Filter by status",
    }),
  );

  const state = viewState();
  for (const control of filters.elements) {
    control.value = state.values[control.name] ?? "";
    if (control.selectedIndex === -1) control.value = "";
  }
  const filter = () => Object.fromEntries(new FormData(filters));
  const refresh = () => load(body, () => results(filter()));
  let pause;
  filters.oninput = () => {
    state.save(filter());
    clearTimeout(pause);
    pause = setTimeout(refresh, 250);
  };
  refresh();
  return {
    element: h("section.stack", h("h2", "Links"), filters, h("div.card.flush", body)),
    // A new link can take a moment to reach the service's list, so it is added here.
    prepend: (link) => body.querySelector("ul")?.prepend(row(link)),
  };
}
