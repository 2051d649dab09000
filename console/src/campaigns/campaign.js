import { json, request } from "../plain/api.js";
import { dialog } from "../plain/dialog.js";
import { figure, h, toast } from "../plain/dom.js";
import { address, viewState } from "../shared/address.js";
import { count, moment, plural } from "../shared/format.js";
import { hiddenLinks } from "./campaign-api.ts";
import { campaignClicks } from "./campaign-clicks.tsx";
import { backToCampaigns, clickRate, mayDelete, mayWrite } from "./campaign-common.js";
import { campaignRecipients } from "./campaign-recipients.js";
import { downloadMergeFile, downloadResults } from "./downloads.tsx";

function downloadButtons(campaign, status) {
  const tell = (download) => async () => {
    status.textContent = (await download(campaign)) ?? "";
  };
  return [
    h("button.primary", { onclick: tell(downloadResults) }, "Download results"),
    h("button", { onclick: tell(downloadMergeFile) }, "Download merge file"),
  ];
}

function coverage({ links, linksClicked, liveLinks }) {
  if (links === liveLinks) return "";
  return liveLinks === 0
    ? `All its ${count(links, "link")} are gone. The click rate is theirs, of which ${linksClicked} had a click. `
    : `Of the ${count(links, "link")} made, ${links - liveLinks} ${plural(links - liveLinks, "is", "are")} deleted or gone, and left out of all but the clicks. `;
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
  const { name, createdAt, liveLinks, liveLinksClicked, clicks, linksHidden } = campaign;
  const status = h("p.hint", { role: "status" });
  return h(
    "section.card.stack",
    h("div", h("h1", name), h("p.muted", `Began ${moment(createdAt)}`)),
    h(
      "div.figure-row.campaign-figures",
      figure(liveLinks, plural(liveLinks, "Link")),
      figure(liveLinksClicked, "Clicked"),
      figure(clickRate(campaign), "Click rate"),
      figure(clicks, plural(clicks, "Click")),
    ),
    h("p.muted.small", `${coverage(campaign)}Changes and clicks can take a few minutes to show.`),
    linksHidden && h("p.warning", hiddenLinks(campaign)),
    h(
      "div.row.campaign-actions",
      downloadButtons(campaign, status),
      !linksHidden &&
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
