import { json, request } from "../plain/api.js";
import { dialog } from "../plain/dialog.js";
import { figure, h, toast } from "../plain/dom.js";
import { address, viewState } from "../shared/address.js";
import { count, moment, plural } from "../shared/format.js";
import { whileInView } from "../shared/retry.js";
import { campaignClicks } from "./campaign-clicks.tsx";
import { backToCampaigns, clickRate, mayDelete, mayWrite } from "./campaign-common.js";
import { downloadResults } from "./campaign-files.js";
import { campaignRecipients } from "./campaign-recipients.js";

function resultsButton(name, status) {
  let reading;
  async function onclick() {
    if (reading) return;
    reading = whileInView();
    const show = (links) =>
      status.replaceChildren(`Reading the results… ${count(links, "link")} so far.`);
    try {
      show(0);
      status.textContent = `Saved the results of ${count(await downloadResults(name, reading.signal, show), "link")}.`;
    } catch (error) {
      status.textContent = `The results were not saved. ${error.message}`;
    }
    reading.abort();
    reading = undefined;
  }
  return h("button.primary", { onclick }, "Download results");
}

/** The counts include deleted links, so only the service can tell whether the campaign is empty. */
async function deleteCampaign(name) {
  const deleted = await dialog(
    `Delete ${name}?`,
    h("button.danger", "Delete campaign"),
    () => request(`campaigns/${name}`, { method: "DELETE" }),
    h(
      "p.muted",
      "Only a campaign with no links can be deleted. Its totals and its chart go with it.",
    ),
  );
  if (!deleted) return;
  toast("Deleted");
  location.assign("#/campaigns");
}

function summary(campaign) {
  const { name, createdAt, links, linksClicked, clicks } = campaign;
  const status = h("p.hint", { role: "status" });
  return h(
    "section.card.stack",
    h("div", h("h1", name), h("p.muted", `Began ${moment(createdAt)}`)),
    h(
      "div.figure-row.campaign-figures",
      figure(links, plural(links, "Link")),
      figure(linksClicked, "Clicked"),
      figure(clickRate(campaign), "Click rate"),
      figure(clicks, plural(clicks, "Click")),
    ),
    h(
      "p.muted.small",
      "These cover every link ever made in the campaign. New links and clicks can take a few minutes to show.",
    ),
    h(
      "div.row.campaign-actions",
      resultsButton(name, status),
      mayWrite() && [
        h("a.button", { href: address("#/new-campaign", { name }) }, "Add recipients"),
        h("a.button", { href: address("#/", { campaign: name }) }, "Change links"),
      ],
      mayDelete(campaign) && h("button", { onclick: () => deleteCampaign(name) }, "Delete"),
    ),
    status,
  );
}

export default async function campaignPage(name) {
  const state = viewState();
  const campaign = await json(`campaigns/${name}`);
  const save = (changes) => state.save({ ...viewState().values, ...changes });
  return h(
    "div.stack.wide",
    h("div.stack", backToCampaigns(), summary(campaign)),
    campaignClicks(campaign),
    campaignRecipients(name, state.values, save),
  );
}
