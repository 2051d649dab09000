import { toast } from "../ui/toast.tsx";

/**
 * Makes an element: `h("a.button", { href }, "text", child)`. Strings always become text nodes, so
 * users' text can never be markup. False, null and undefined attributes and children are left out.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const present = (value) => value !== false && value != null;
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...rest.flat().filter(present));
  return element;
}

export const empty = (title, text) => h("div.empty", h("strong", title), h("p.muted", text));

const latestLoads = new WeakMap();

/** Fills a container from an async function, with loading and failed states. The latest call wins. */
export async function load(container, build) {
  const turn = Symbol();
  latestLoads.set(container, turn);
  container.ariaBusy = "true";
  if (!container.firstElementChild) container.append(h("div.empty.muted", "Loading…"));
  const content = await build().catch((error) =>
    h(
      "div.empty",
      { role: "alert" },
      h("strong", "That did not load"),
      h("p.muted", error.message),
      h("button", { onclick: () => load(container, build) }, "Try again"),
    ),
  );
  if (latestLoads.get(container) !== turn) return;
  container.replaceChildren(content);
  container.ariaBusy = "false";
}

export { toast };

export function copyButton(text, selector = "button") {
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => toast("Copied"),
      () => toast("The browser did not allow copying"),
    );
  return h(selector, { type: "button", "aria-label": `Copy ${text}`, onclick: copy }, "Copy");
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** A heading that starts with # is that of a column of numbers. */
export function table(headings, rows) {
  const cell = (tag, column, content) =>
    h(headings[column].startsWith("#") ? `${tag}.number` : tag, content);
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        headings.map((text, column) => cell("th", column, text.replace("#", ""))),
      ),
    ),
    h(
      "tbody",
      rows.map((row) =>
        h(
          "tr",
          row.map((content, column) => cell("td", column, content)),
        ),
      ),
    ),
  );
}

export const figure = (value, name) =>
  h("div.figure", h("strong", value.toLocaleString()), h("span.muted", name));
