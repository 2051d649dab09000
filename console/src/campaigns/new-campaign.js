import { readCommon } from "../links/form/link-values.ts";
import { json } from "../plain/api.js";
import { dialog } from "../plain/dialog.js";
import { h } from "../plain/dom.js";
import { field, form, input } from "../plain/forms.js";
import { viewState } from "../shared/address.js";
import { fieldError } from "../shared/errors.js";
import { retryWhileBusy, whileInView } from "../shared/retry.js";
import { valuesIn } from "../ui/submit.ts";
import { checkFirstRows } from "./campaign-batches.js";
import { backToCampaigns, mayWrite } from "./campaign-common.js";
import { campaignProgress } from "./campaign-progress.js";
import { linkFields } from "./link-fields.tsx";
import { recipientFields } from "./recipient-fields.js";

/** The API's fields that all the links share. The form's other fields describe the list. */
function readOptions(element) {
  const options = readCommon(valuesIn(element));
  if (!options.campaign) throw fieldError("campaign", "Give the campaign a name.");
  return options;
}

/** Asks before adding to a campaign that has links, since a known id gets the link that it has. */
async function mayAdd(campaign, idColumn, retry) {
  const { links, next } = await retryWhileBusy(
    () => json("links", { query: { campaign, limit: 1 } }),
    retry,
  );
  if (links.length === 0 && !next) return true;
  return dialog(
    `Add to ${campaign}?`,
    h("button.primary", "Add the missing links"),
    () => true,
    h(
      "p.muted",
      "This campaign has links. A recipient whose id is in it keeps their link as it is. If that link has another target, or lacks a limit or password chosen here, the row gets an error instead.",
    ),
    idColumn === null &&
      h(
        "p.warning",
        "The ids are row numbers. Unless this is the same list in the same order, people will get each other's links.",
      ),
  );
}

export default function newCampaignPage() {
  if (!mayWrite())
    return h(
      "section.card.stack",
      h("h1", "New campaign"),
      h("p.muted", "A read key cannot make links."),
    );
  const fields = recipientFields();
  const shared = linkFields();
  const name = input("campaign", {
    placeholder: "spring-sale",
    value: viewState().values.name,
    autofocus: true,
  });
  const waiting = h("span.muted", { role: "status" });
  const onWait = () => waiting.replaceChildren("The service is busy. Trying again…");

  async function submit(element) {
    const options = readOptions(element);
    const list = fields.read();
    const checking = whileInView();
    const retry = { signal: checking.signal, onWait };
    try {
      await checkFirstRows(list.recipients, options, retry);
      if ((await mayAdd(options.campaign, list.idColumn, retry)) && card.isConnected)
        start(list, options);
    } finally {
      checking.abort();
      waiting.replaceChildren();
    }
  }

  function start(list, options) {
    const progress = campaignProgress(list, options, () => {
      progress.element.replaceWith(card);
      name.focus();
    });
    card.replaceWith(progress.element);
    progress.run();
  }

  const element = form(
    "form.stack.new-campaign",
    submit,
    h("div.grid", field("Name", name), shared.domain),
    fields.list,
    fields.url,
    shared.choices,
    h("details", h("summary", "More options"), h("div.grid", shared.options)),
    fields.preview,
    h("div.row", h("button.primary", "Make the links"), waiting),
  );

  const card = h("section.card.stack", h("h1", "New campaign"), element);
  return h("div.stack", backToCampaigns(), card);
}
