import { json } from "../plain/api.js";
import { empty, h, toast } from "../plain/dom.js";
import { count, day } from "../shared/format.js";
import { clickRate, mayWrite } from "./campaign-common.js";

const PAGE = 20;

/** The list has only names, so each row asks for its own totals. */
function row({ name, createdAt }) {
  const figures = h("div.totals", h("span.muted", "Counting…"));
  json(`campaigns/${name}`).then(
    (totals) =>
      figures.replaceChildren(
        h("strong", totals.links ? `${clickRate(totals)} clicked` : "Not counted yet"),
        h("span.muted", `${count(totals.liveLinks, "link")} · ${count(totals.clicks, "click")}`),
      ),
    () => figures.replaceChildren(h("span.muted", "The totals did not load")),
  );
  return h(
    "li",
    h(
      "div.about",
      h("a.name", { href: `#/campaigns/${name}` }, name),
      h("p.muted", `Began ${day(createdAt)}`),
    ),
    figures,
  );
}

export default async function campaignsPage() {
  const list = h("ul.links.campaign-rows");
  const more = h("button.more", { onclick: showMore }, "Show older campaigns");
  let cursor;

  async function addPage() {
    const { campaigns, next } = await json("campaigns", { query: { limit: PAGE, cursor } });
    const rows = campaigns.map(row);
    list.append(...rows);
    cursor = next;
    more.hidden = !next;
    return rows;
  }
  async function showMore() {
    more.disabled = true;
    try {
      (await addPage())[0]?.querySelector("a").focus();
    } catch (error) {
      toast(error.message);
    }
    more.disabled = false;
  }

  await addPage();
  return h(
    "div.stack",
    h(
      "div.heading",
      h("h1", "Campaigns"),
      mayWrite() && h("a.button", { href: "#/new-campaign" }, "New campaign"),
    ),
    h(
      "div.card.flush",
      list,
      empty(
        "No campaigns yet",
        "A campaign gives each person on a list their own link, and shows who clicked.",
      ),
      more,
    ),
  );
}
