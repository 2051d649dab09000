import { download, empty, figure, h, load, table, toast } from "../plain/dom.js";
import { input } from "../plain/forms.js";
import { viewState } from "../shared/address.js";
import { count, localDate, number, plural, withoutScheme } from "../shared/format.js";
import { linkAddress } from "../shared/link-paths.js";
import { requestByDay, zoneNote } from "./days.js";

const ROWS = 100;

function linkCell({ id, code, domain, url }) {
  if (!code) return h("span.muted", "Another key's secret link");
  return h(
    "div",
    h("a.name", { href: linkAddress({ code, domain }, { id }) }, `${domain ?? ""}/${code}`),
    h("p.muted.clip", withoutScheme(url ?? "")),
  );
}

function section(title, headings, rows, omitted = 0) {
  const rest = rows.length - ROWS;
  return h(
    "section.card.stack",
    h("h2", title),
    table(headings, rows.slice(0, ROWS)),
    rest > 0 && h("p.muted.small", `The CSV has ${count(rest, "more row")}.`),
    omitted > 0 &&
      h(
        "p.muted.small",
        `The totals include ${count(omitted, "more link")} that neither this page nor the CSV has room for.`,
      ),
  );
}

function figures(report) {
  if (report.links.length === 0)
    return h("div.card", empty("A quiet day", "No links were made or clicked."));

  return h(
    "div.stack",
    h(
      "div.card.figure-row",
      figure(report.clicks, plural(report.clicks, "Click")),
      figure(report.created, `${plural(report.created, "Link")} made`),
    ),
    h(
      "div.halves",
      section(
        "By link",
        ["Link", "#Clicks"],
        report.links.map((row) => [linkCell(row), number(row.clicks)]),
        report.omittedLinks,
      ),
      section(
        "By target domain",
        ["Domain", "#Links", "#Clicks"],
        report.domains.map((row) => [row.domain, number(row.links), number(row.clicks)]),
      ),
    ),
  );
}

export default function reportPage() {
  const body = h("div");
  const state = viewState();
  const note = h("p.muted", zoneNote());
  const date = input("date", { type: "date", "aria-label": "Day", onchange: chooseDay });
  date.value = state.values.date ?? "";
  date.value ||= localDate();

  const refresh = () =>
    load(body, async () => {
      const response = await requestByDay("reports/daily", { date: date.value });
      note.textContent = zoneNote();
      return figures(await response.json());
    });
  function chooseDay() {
    state.save({ date: date.value });
    refresh();
  }
  async function saveCsv() {
    try {
      const response = await requestByDay("reports/daily", { date: date.value, format: "csv" });
      download(await response.blob(), `linklet-${date.value}.csv`);
    } catch (error) {
      toast(error.message);
    }
  }
  refresh();
  return h(
    "div.stack",
    h(
      "div.heading",
      h("div", h("h1", "Daily report"), note),
      h("div.row", date, h("button", { onclick: saveCsv }, "Download CSV")),
    ),
    body,
  );
}
