import { buttonBody, buttonField, describeButton } from "./button-page.js";
import { h } from "./dom.js";
import { localTime } from "./format.js";
import { checkbox, errorSlot, field, input, readForm, showField, watch } from "./forms.js";
import { adaptLifetime, describeDates, endOn, expiry, lifetimeFields } from "./lifetime.js";

const TYPES = [
  ["normal", "Normal"],
  ["once", "Once"],
  ["permanent", "Permanent"],
];
const HIDDEN_SPACE = /[\u00a0\u2007\u202f\u200b\u2060\ufeff]/g;

export const hiddenSpaceWarning = (url) =>
  url.match(HIDDEN_SPACE)
    ? "This URL has a no-break or zero-width space, which often comes with a paste and can break it."
    : "";

function typeField(chosen = "normal") {
  const option = ([value, label]) =>
    h(
      "label",
      input("type", { type: "radio", value, checked: value === chosen }),
      h("span", label),
    );
  return h(
    "fieldset.field",
    h("legend", "Type"),
    h("div.segments", TYPES.map(option)),
    errorSlot("type"),
  );
}

export const codeLengthField = () =>
  field("Generated code's length", input("codeLength", { type: "number", min: 1 }));

function optionFields(link) {
  const password = {
    type: "password",
    autocomplete: "new-password",
    placeholder: link.hasPassword && "Unchanged",
  };
  return [
    field("Title", input("title", { value: link.title })),
    field("Tags", input("tags", { value: link.tags?.join(", "), placeholder: "promo, spring" })),
    field("Password", input("password", password)),
    field("Visit limit", input("maxVisits", { type: "number", min: 1, value: link.maxVisits })),
    field(
      "Starts at",
      input("startsAt", {
        type: "datetime-local",
        value: link.startsAt && localTime(link.startsAt),
      }),
    ),
    field("When it has ended, go to", input("expiredUrl", { type: "url", value: link.expiredUrl })),
    buttonField(link),
    h(
      "div.checks",
      checkbox("forwardQuery", "Pass the visitor's query on to the target", link.forwardQuery),
      link.url &&
        checkbox("disabled", "Disabled: nobody gets through, until you untick this", link.disabled),
      link.hasPassword && checkbox("removePassword", "Remove the password"),
    ),
  ];
}

function urlField(link) {
  if (link.url) return field("Target URL", input("url", { type: "url", value: link.url }));
  const placeholder = "https://example.com/a-long-address";
  return field("Long URL", input("url", { type: "url", placeholder, autofocus: true }));
}

/** The parts of a form that makes or edits a link. Call `connect` with the form once they are in it. */
export function linkFields(link = {}) {
  const warning = h("p.warning", { role: "status" });
  const outcome = h("p.hint", { role: "status" });
  const url = urlField(link);
  url.append(warning);
  let buttonChosen;

  function update(form, changed) {
    const { type, maxVisits, button } = form.elements;
    const once = type.value === "once";
    if (changed === button || !changed) buttonChosen = button.value;
    if (changed?.name === "type")
      button.value = once && buttonChosen === "limited" ? "always" : buttonChosen;
    adaptLifetime(form.elements, type.value !== "permanent");
    showField(maxVisits, !once);

    const values = readLink(form);
    const expiresAt =
      values.expiresAt === null ? null : (expiry(values, values.startsAt) ?? link.expiresAt);
    const dates =
      (expiresAt || type.value === "permanent") && describeDates({ ...values, expiresAt });
    const hasPassword = values.password || (link.hasPassword && !values.removePassword);
    outcome.textContent = [dates, describeButton({ ...values, hasPassword })]
      .filter(Boolean)
      .join(" ");
    warning.textContent = hiddenSpaceWarning(form.elements.url.value);
  }
  return {
    url,
    choices: h(
      "div",
      h("div.choices", typeField(link.type), lifetimeFields(link.expiresAt)),
      outcome,
    ),
    options: optionFields(link),
    connect: (form) => watch(form, update),
  };
}

const iso = (local) => new Date(local).toJSON();

const trimmed = (text) => text.replace(HIDDEN_SPACE, " ").trim() || null;

const READERS = {
  code: trimmed,
  campaign: trimmed,
  codeLength: Number,
  ttl: (text) => (text === "date" ? null : Number(text)),
  maxVisits: Number,
  startsAt: iso,
  tags: (text) => text.split(","),
};

/** The API's fields as the form holds them. Pass the lifetime through `lifetimeBody` to send it. */
export function readLink(form) {
  const { expiryTime, button, ...values } = readForm(form, READERS);
  if (values.expiresAt) values.expiresAt = endOn(values.expiresAt, expiryTime);
  return { ...values, ...buttonBody(button) };
}
