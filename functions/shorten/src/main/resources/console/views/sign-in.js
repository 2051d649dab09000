import { session, signIn } from "../api.js";
import { dialog } from "../dialog.js";
import { h } from "../dom.js";
import { fieldError } from "../errors.js";
import { checkbox, field, form, input } from "../forms.js";

const keyFields = () => [
  field(
    "API key",
    input("key", { type: "password", autocomplete: "current-password", autofocus: true }),
  ),
  checkbox("remember", "Stay signed in on this device"),
];

async function submitKey({ elements }) {
  const key = elements.key.value.trim();
  if (!/^[ -~]+$/.test(key)) throw fieldError("key", "Paste your API key here.");
  await signIn(key, elements.remember.checked).catch((error) => {
    throw error.status === 401 ? fieldError("key", error.message) : error;
  });
  return true;
}

/** Asks for a key over the present view, which keeps what was typed. Resolves to true if one signs in. */
export const signInAgain = (reason) =>
  dialog(
    "Sign in again",
    h("button.primary", "Sign in"),
    submitKey,
    h("p.muted", `${reason} Sign in to carry on where you were.`),
    ...keyFields(),
  );

export default function signInPage() {
  async function submit(element) {
    await submitKey(element);
    dispatchEvent(new Event("sessionchange"));
  }
  return h(
    "section.card.notice",
    h("h1", "Sign in"),
    h("p", "Use an API key. An admin can make one for you."),
    form(
      "form",
      submit,
      session.endedBecause && h("p.error", { role: "alert" }, session.endedBecause),
      ...keyFields(),
      h("button.primary", "Sign in"),
    ),
  );
}
