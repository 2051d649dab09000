import { viewState } from "../address.js";
import { json } from "../api.js";
import { breakdowns } from "../breakdowns.js";
import { describeButton } from "../button-page.js";
import { clicksChart } from "../chart.js";
import { requestByDay, zoneNote } from "../days.js";
import { copyButton, figure, h, load } from "../dom.js";
import { localDate, moment, number, plural } from "../format.js";
import { input, select } from "../forms.js";
import { linkHistory } from "../history.js";
import { badges, linkActions } from "../link-actions.js";
import { codeIn, linkAddress, linkName, linkPath } from "../link-paths.js";
import { qrCode } from "../qr.js";
import { describeConditions, ruleName } from "../rules.js";

const RANGES = [30, 7, 90, 365];

/** The summary above the page's middle, and the history below it. Both follow each change. */
function surroundings(first) {
  const above = h("div");
  const below = h("div");
  function draw(link) {
    above.replaceChildren(summary(link, draw));
    below.replaceChildren(linkHistory(link, async () => draw(await json(linkPath(link)))));
  }
  draw(first);
  return { above, below };
}

function summary(link, onChange) {
  const fact = (name, value) => value && h("div", h("dt", name), h("dd", value));
  const time = (name, value) => fact(name, value && moment(value));
  const campaign = link.campaign && h("a", { href: `#/campaigns/${link.campaign}` }, link.campaign);
  const button = describeButton(link);
  const actions = linkActions(link, "button", {
    all: true,
    onChange,
    onUndo: () => location.assign(linkAddress(link)),
    onDelete: () => location.assign("#/"),
  });
  return h(
    "section.card.summary",
    h(
      "div.stack",
      h("div", h("h1", linkName(link)), link.title && h("p", link.title)),
      h("a.target", { href: link.url, target: "_blank", rel: "noreferrer" }, link.url),
      link.rules.map((rule, n) =>
        h("p.muted.change", `${ruleName(rule, n)}: ${describeConditions(rule)} → ${rule.url}`),
      ),
      h("div.row", badges(link)),
      button && h("p.muted", button),
      h(
        "dl",
        fact("Campaign", campaign),
        fact("External ID", link.externalId),
        fact("Owner", link.ownerName ?? link.owner),
        time("Created", link.createdAt),
        time("Updated", link.updatedAt),
        time("Starts", link.startsAt),
        time("Expires", link.expiresAt),
        fact("Once ended, goes to", link.expiredUrl),
        fact("Clicks of all time", number(link.clicks)),
        time("First click", link.firstClickAt),
        time("Last click", link.lastClickAt),
        time("Last visit", link.lastVisitAt),
      ),
      h("div.row", copyButton(link.shortUrl, "button.primary"), actions),
    ),
    link.status !== "deleted" && qrCode(link),
  );
}

async function statistics(link, range) {
  const stats = await (await requestByDay(linkPath(link, "/stats"), range)).json();

  return h(
    "div.stack",
    h(
      "div.card.stack",
      h(
        "div.figure-row",
        figure(stats.clicks, `${plural(stats.clicks, "Click")} in this range`),
        figure(stats.botClicks, plural(stats.botClicks, "Crawler")),
      ),
      await clicksChart(stats.days),
      h("p.muted.small", `${zoneNote()} A click can take a few minutes to show.`),
    ),
    breakdowns(stats, link.rules.length > 0),
  );
}

const backToList = () => h("a.back", { href: "#/" }, "← All links");

/** `successor` is the link that has the code now, if any. */
function deleted(successor) {
  return h(
    "div.stack",
    backToList(),
    h(
      "section.card.stack",
      h("h1", "This link was deleted"),
      h("p.muted", "Its clicks stay in the daily reports."),
      successor &&
        h(
          "a",
          { href: linkAddress(successor) },
          `Open the other link that now has /${successor.code}`,
        ),
    ),
  );
}

/** A deleted link is known only to its history. */
async function find(name) {
  try {
    return await json(linkPath(name));
  } catch (error) {
    if (error.status !== 404) throw error;
    return (await json(linkPath(name, "/history"), { query: { limit: 1 } })).revisions[0].link;
  }
}

/** An `id` in the address names one link, and never a later one with the same code. */
export default async function linkPage(segment) {
  const code = codeIn(segment);
  const state = viewState();
  const { id, domain } = state.values;
  const link = await find({ code, domain }).catch((error) => {
    if (!id || error.status !== 404) throw error;
  });
  if (id && link?.id !== id) return deleted(link?.status === "deleted" ? undefined : link);
  const { above, below } = surroundings(link);
  if (link.status === "deleted")
    return h("div.stack.wide", h("div.stack", backToList(), above), below);

  const body = h("div");
  const from = input("from", { type: "date", "aria-label": "From", onchange: chooseDates });
  const to = input("to", { type: "date", "aria-label": "To", onchange: chooseDates });
  const presets = select(
    "range",
    [...RANGES.map((days) => [days, `Last ${days} days`]), ["", "Custom range"]],
    { "aria-label": "Date range", onchange: choosePreset },
  );
  const refresh = () => load(body, () => statistics(link, { from: from.value, to: to.value }));

  function chooseDates() {
    presets.value = "";
    state.save({ domain, id, from: from.value, to: to.value });
    refresh();
  }
  function choosePreset() {
    if (!presets.value) return from.focus();
    from.value = localDate(presets.value - 1);
    to.value = localDate();
    state.save({ domain, id, days: presets.selectedIndex > 0 && presets.value });
    refresh();
  }
  from.value = state.values.from ?? "";
  to.value = state.values.to ?? "";
  if (from.value || to.value) {
    chooseDates();
  } else {
    presets.value = RANGES.find((days) => days === Number(state.values.days)) ?? RANGES[0];
    choosePreset();
  }
  return h(
    "div.stack.wide",
    h("div.stack", backToList(), above),
    h(
      "section.stack",
      h("div.heading", h("h2", "Clicks"), h("div.range", presets, from, to)),
      body,
    ),
    below,
  );
}
