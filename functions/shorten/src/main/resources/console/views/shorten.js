import { idempotentPost, session } from "../api.js";
import { describeButton } from "../button-page.js";
import { copyButton, h } from "../dom.js";
import { domainField } from "../domain-field.js";
import { count } from "../format.js";
import { field, form, input } from "../forms.js";
import { describeDates, lifetimeBody } from "../lifetime.js";
import { codeLengthField, hiddenSpaceWarning, linkFields, readLink } from "../link-fields.js";
import { linkAddress } from "../link-paths.js";
import { qrCode } from "../qr.js";

const ID_TAKEN = "This external ID already has the link shown here, so no new one was made.";

/** The options that cannot be edited later. */
const creationFields = () => [
  domainField("Domain"),
  field("Custom code", input("code", { placeholder: "spring-sale" })),
  codeLengthField(),
  session.key && field("Campaign", input("campaign", { placeholder: "spring" })),
  session.key && field("External ID", input("externalId", { placeholder: "order-42" })),
];

const conditions = (link) =>
  [
    describeDates(link),
    link.maxVisits && `Allows ${count(link.maxVisits, "visit")}.`,
    link.hasPassword && "Asks for a password.",
    describeButton(link),
  ]
    .filter(Boolean)
    .join(" ");

/** The short URL is not a link here: a stray click would spend a once link. */
const result = (link, warning) =>
  h(
    "div.result",
    h(
      "div.stack",
      h("strong.short-url", link.shortUrl),
      h(
        "div",
        h("p.muted.clip", link.url),
        h("p.muted", conditions(link)),
        h("p.warning", warning),
      ),
      h(
        "div.row",
        copyButton(link.shortUrl, "button.primary"),
        session.key && h("a.button", { href: linkAddress(link) }, "Details"),
      ),
    ),
    session.key && qrCode(link),
  );

export function shortenForm(onMade) {
  const made = h("div", { "aria-live": "polite" });
  const { url, choices, options, connect } = linkFields();
  const create = idempotentPost("links", async (response) => ({
    answer: await response.json(),
    isNew: response.status === 201,
  }));

  async function submit(element) {
    const values = readLink(element);
    const { answer, isNew } = await create({ ...values, ...lifetimeBody(values, values.startsAt) });
    const link = { ...answer, clicks: answer.clicks ?? 0 };
    const idWasTaken = values.externalId && !isNew;
    if (!idWasTaken) element.reset();
    made.replaceChildren(result(link, idWasTaken ? ID_TAKEN : hiddenSpaceWarning(values.url)));
    made.querySelector("button").focus();
    if (!idWasTaken) onMade(link);
  }

  const element = form(
    "form.stack",
    submit,
    h("div.paste", url, h("button.primary", "Shorten")),
    choices,
    h("details", h("summary", "More options"), h("div.grid", creationFields(), options)),
  );
  element.addEventListener("submit", () => made.replaceChildren());
  connect(element);
  return h("section.card.stack", h("h1", "Shorten a link"), element, made);
}
