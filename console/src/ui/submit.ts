import { describeFailure, failureOf } from "../api/failure.ts";
import { fieldError } from "../shared/errors.js";

/** What a form's controls hold, by name. A ticked checkbox is "on", and a missing or empty control "". */
export type Values = Readonly<Record<string, string>>;

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const CONTROLS = "input, select, textarea";

const controls = (form: HTMLFormElement) => [...form.querySelectorAll<Control>(CONTROLS)];

export function valuesIn(form: HTMLFormElement): Values {
  const counts = (control: Control) =>
    control.name &&
    (!(control instanceof HTMLInputElement) ||
      control.checked ||
      !["checkbox", "radio"].includes(control.type));
  return Object.fromEntries(
    controls(form)
      .filter(counts)
      .map(({ name, value }) => [name, value]),
  );
}

/** The numbers of the rows whose control, named as `name0`, `name1` and so on, holds text. */
export const filledRows = (values: Values, name: string): number[] =>
  Object.keys(values)
    .filter((each) => new RegExp(`^${name}\\d+$`).test(each) && values[each]?.trim())
    .map((each) => Number(each.slice(name.length)));

/**
 * The second click of a double click often comes after a quick answer, and would submit the emptied form.
 * For a form's `onClick`.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (event.detail > 1 && button?.type === "submit") event.preventDefault();
}

/**
 * Runs a form's action once at a time, and shows a failure beside the field that it names. It works
 * on the page itself, so that it serves the views in `plain` too.
 */
export async function submitOnce(form: HTMLFormElement, action: () => unknown): Promise<void> {
  if (form.ariaBusy === "true") return;
  for (const error of form.querySelectorAll(".error")) error.replaceChildren();
  for (const control of controls(form)) control.ariaInvalid = null;
  form.ariaBusy = "true";
  try {
    // A half-typed date or number reads as empty, and must not be dropped in silence.
    const unfinished = controls(form).find(
      (control) => !control.disabled && control.validity.badInput,
    );
    if (unfinished) throw fieldError(unfinished.name, "This is not complete.");
    await action();
  } catch (thrown) {
    showFailure(form, thrown);
  }
  form.ariaBusy = "false";
}

function showFailure(form: HTMLFormElement, thrown: unknown): void {
  const { field = "" } = failureOf(thrown);
  const slot = [...form.querySelectorAll<HTMLElement>("[data-fields]")].findLast(
    (error) =>
      field && error.dataset.fields?.split(" ").includes(field) && !error.closest("[hidden]"),
  );
  const place = slot ?? [...form.querySelectorAll(":scope > .error")].at(-1);
  // The API starts a message with the field's name, which the label already gives.
  const subject = field === "code" ? "The code " : "This ";
  const message = describeFailure(thrown);
  place?.replaceChildren(
    slot && message.startsWith(`${field} `) ? subject + message.slice(field.length + 1) : message,
  );

  for (const details of form.querySelectorAll("details"))
    details.open ||= details.contains(slot ?? null);
  const control = slot?.parentElement?.querySelector<HTMLElement>(CONTROLS);
  control?.setAttribute("aria-invalid", "true");
  control?.focus({ preventScroll: true });
  place?.scrollIntoView({ block: "center" });
}
