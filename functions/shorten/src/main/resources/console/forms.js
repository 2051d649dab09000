import { h } from "./dom.js";
import { fieldError } from "./errors.js";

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

/** A hidden field is also left out of the form's values. */
export function showField(control, shown) {
  control.disabled = !shown;
  control.closest(".field").hidden = !shown;
}

/** Calls `update` with the form now, and with the changed control too after each input. */
export function watch(element, update) {
  element.addEventListener("input", ({ target }) => update(element, target));
  element.addEventListener("reset", () => setTimeout(update, 0, element));
  update(element);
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
  const general = h("p.error", { role: "alert" });
  const element = h(selector, { novalidate: true, onsubmit: submit }, ...children, general);

  async function submit(event) {
    event.preventDefault();
    if (element.ariaBusy === "true") return;
    for (const error of element.querySelectorAll(".error")) error.replaceChildren();
    for (const control of element.elements) control.ariaInvalid = null;
    element.ariaBusy = "true";
    try {
      // A half-typed date or number reads as empty, and must not be dropped in silence.
      const unfinished = [...element.elements].find(
        (control) => !control.disabled && control.validity.badInput,
      );
      if (unfinished) throw fieldError(unfinished.name, "This is not complete.");
      await action(element);
    } catch (error) {
      showError(element, error, general);
    }
    element.ariaBusy = "false";
  }
  return element;
}

function showError(element, { field: name, message }, general) {
  const slot = [...element.querySelectorAll("[data-fields]")].findLast(
    (error) => error.dataset.fields.split(" ").includes(name) && !error.closest("[hidden]"),
  );
  if (!slot) {
    general.textContent = message;
    return general.scrollIntoView({ block: "center" });
  }
  // The API starts a message with the field's name, which the label already gives.
  slot.textContent = message.replace(
    new RegExp(`^${name} `),
    name === "code" ? "The code " : "This ",
  );
  slot.closest("details")?.setAttribute("open", "");
  const control = slot.parentElement.querySelector("input, select");
  control.ariaInvalid = "true";
  control.focus({ preventScroll: true });
  slot.scrollIntoView({ block: "center" });
}
