import { h, load } from "../plain/dom.js";
import { input, select } from "../plain/forms.js";
import { count, localDate, localTime } from "../shared/format.js";
import { breakdowns } from "../statistics/breakdowns.js";
import { clicksChart, hourlyChart } from "../statistics/chart.js";
import { requestByDay, zoneNote } from "../statistics/days.js";

const DAY = 86_400_000;
const LONGEST_DAYS = { hour: 14, day: 366 };
const HOURLY_WHILE_YOUNGER = 3 * DAY;

const addDays = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** From the campaign's first day until today, or for as long as the interval allows. */
function firstDays(createdAt, interval) {
  const today = localDate();
  const from = [localTime(createdAt).slice(0, 10), today].sort()[0];
  return { from, to: [addDays(from, LONGEST_DAYS[interval] - 1), today].sort()[0] };
}

async function chart(name, query) {
  const stats = await (await requestByDay(`campaigns/${name}/stats`, query)).json();
  return h(
    "div.stack",
    await (stats.hours ? hourlyChart(stats.hours) : clicksChart(stats.days)),
    h(
      "p.muted.small",
      `${count(stats.clicks, "click")} in this range, and ${count(stats.botClicks, "crawler")}. ${zoneNote()}`,
    ),
    breakdowns(stats),
  );
}

/** A campaign's clicks by hour or day. `save` gets each choice, and `saved` has the last. */
export function campaignClicks({ name, createdAt }, saved, save) {
  const body = h("div");
  const interval = select(
    "interval",
    [
      ["hour", "By hour"],
      ["day", "By day"],
    ],
    { "aria-label": "Interval", onchange: chooseInterval },
  );
  const from = input("from", { type: "date", "aria-label": "From", onchange: choose });
  const to = input("to", { type: "date", "aria-label": "To", onchange: choose });
  const query = () => ({ interval: interval.value, from: from.value, to: to.value });
  const refresh = () => load(body, () => chart(name, query()));

  function setDates(dates) {
    from.value = dates.from ?? "";
    to.value = dates.to ?? "";
  }
  function choose() {
    save(query());
    refresh();
  }
  function chooseInterval() {
    setDates(firstDays(createdAt, interval.value));
    choose();
  }

  interval.value = saved.interval ?? "";
  interval.value ||= Date.now() - Date.parse(createdAt) < HOURLY_WHILE_YOUNGER ? "hour" : "day";
  setDates(saved.from || saved.to ? saved : firstDays(createdAt, interval.value));
  refresh();
  return h(
    "section.stack",
    h("div.heading", h("h2", "Clicks"), h("div.range.campaign-range", interval, from, to)),
    h("div.card", body),
  );
}
