import { ignoreSecondClick, submitOnce } from "../ui/submit.ts";
import { h } from "./dom.js";

let ids = 0;

/** Where a form shows the errors of these API fields, which are separated by spaces. */
export const errorSlot = (fields) =>
  h("p.error", { id: `error-${++ids}`, role: "alert", "data-fields": fields });

/** A labelled control with room for its error. `answersFor` lists the API fields whose errors belong to it. */
export function field(label, control, answersFor = control.name) {
  const error = errorSlot(answersFor);
  control.setAttribute("aria-describedby", error.id);
  return h("div.field", h("label", label, control), error);
}

/** The form's values by name, each through its reader if it has one; null for an empty one. */
export function readForm(element, readers = {}) {
  const values = {};
  for (const [name, text] of new FormData(element))
    values[name] = text === "" ? null : (readers[name] ?? String)(text);
  for (const box of element.querySelectorAll("[type=checkbox]")) values[box.name] = box.checked;
  return values;
}

export const input = (name, attributes) => h("input", { name, autocomplete: "off", ...attributes });

export const checkbox = (name, label, checked) =>
  h("label.check", input(name, { type: "checkbox", checked }), label);

/** `options` are pairs of a value and its label. */
export const select = (name, options, attributes) =>
  h(
    "select",
    { name, ...attributes },
    options.map(([value, label]) => h("option", { value }, label)),
  );

/** A form that runs `action` once at a time, and shows a failure beside the field that it names. */
export function form(selector, action, ...children) {
  function onsubmit(event) {
    event.preventDefault();
    submitOnce(element, () => action(element));
  }
  const element = h(
    selector,
    { novalidate: true, onsubmit, onclick: ignoreSecondClick },
    ...children,
    h("p.error", { role: "alert" }),
  );
  return element;
}
