import { field, select } from "./forms.js";

/** Each choice's label, and the API's fields for it. `confirm` wins over `direct`. */
const CHOICES = {
  limited: ["To browsers, if visits are limited", { confirm: false, direct: false }],
  always: ["Always", { confirm: true }],
  never: ["No, let browsers straight through", { confirm: false, direct: true }],
};

const choiceOf = ({ confirm, direct }) => (confirm ? "always" : direct ? "never" : "limited");

export function buttonField(link) {
  const options = Object.entries(CHOICES).map(([value, [label]]) => [value, label]);
  const control = select("button", options);
  control.querySelector(`[value=${choiceOf(link)}]`).defaultSelected = true;
  return field("Show a button first", control, "confirm direct");
}

export const buttonBody = (choice) => CHOICES[choice]?.[1];

/** What comes before the target, as a sentence; nothing for a plain link or a password's form. */
export function describeButton(link) {
  if (link.hasPassword) return undefined;
  if (link.type !== "once" && !link.maxVisits)
    return link.confirm ? "Visitors press a button first." : undefined;
  const visit = link.type === "once" ? "the one visit" : "a visit";
  return {
    limited: `Browsers show a button first; a program such as curl spends ${visit} without it.`,
    always: `Visitors press a button first, so a mail scanner or a chat preview that fetches the link cannot spend ${visit}.`,
    never: `Browsers go straight to the target, so a mail scanner that poses as one can spend ${visit}.`,
  }[choiceOf(link)];
}
