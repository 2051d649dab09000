import { useRef } from "preact/hooks";
import type { Link, Stats } from "../../api/types.ts";
import { localDate, number, plural } from "../../shared/format.js";
import { linkPath } from "../../shared/link-paths.js";
import { breakdowns } from "../../statistics/breakdowns.js";
import { clicksChart } from "../../statistics/chart.js";
import { requestByDay, zoneNote } from "../../statistics/days.js";
import { useAddressValues } from "../../ui/address-values.ts";
import { Loaded, Mounted, useLoad } from "../../ui/loaded.tsx";

const DEFAULT_DAYS = 30;
const RANGES = [DEFAULT_DAYS, 7, 90, 365];

const Figure = ({ value, name }: { value: number; name: string }) => (
  <div class="figure">
    <strong>{number(value)}</strong>
    <span class="muted">{name}</span>
  </div>
);

async function readClicks(link: Link, range: { from: string; to: string }) {
  const stats: Stats = await (await requestByDay(linkPath(link, "/stats"), range)).json();
  const chart: Node = await clicksChart(stats.days);
  return { stats, chart, lists: breakdowns(stats, link.rules.length > 0) };
}

export function LinkClicks({ link }: { link: Link }) {
  const [values, save] = useAddressValues();
  const { from: chosenFrom = "", to: chosenTo = "", days: chosenDays, ...others } = values;
  const days =
    chosenFrom || chosenTo
      ? undefined
      : (RANGES.find((each) => each === Number(chosenDays)) ?? DEFAULT_DAYS);
  const [from, to]: [string, string] = days
    ? [localDate(days - 1), localDate()]
    : [chosenFrom, chosenTo];
  const load = useLoad(() => readClicks(link, { from, to }), [from, to]);
  const fromInput = useRef<HTMLInputElement>(null);

  function choose(range: string): void {
    save(
      range
        ? { ...others, days: range === String(DEFAULT_DAYS) ? "" : range }
        : { ...others, from, to },
    );
    if (!range) fromInput.current?.focus();
  }

  return (
    <section class="stack">
      <div class="heading">
        <h2>Clicks</h2>
        <div class="range">
          <select
            aria-label="Date range"
            value={days ?? ""}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {RANGES.map((each) => (
              <option key={each} value={each}>
                Last {each} days
              </option>
            ))}
            <option value="">Custom range</option>
          </select>
          <input
            type="date"
            aria-label="From"
            ref={fromInput}
            value={from}
            onChange={(event) => save({ ...others, from: event.currentTarget.value, to })}
          />
          <input
            type="date"
            aria-label="To"
            value={to}
            onChange={(event) => save({ ...others, from, to: event.currentTarget.value })}
          />
        </div>
      </div>
      <Loaded load={load}>
        {({ stats, chart, lists }) => (
          <div class="stack">
            <div class="card stack">
              <div class="figure-row">
                <Figure
                  value={stats.clicks}
                  name={`${plural(stats.clicks, "Click")} in this range`}
                />
                <Figure value={stats.botClicks} name={plural(stats.botClicks, "Crawler")} />
              </div>
              <Mounted element={chart} />
              <p class="muted small">{zoneNote()} A click can take a few minutes to show.</p>
            </div>
            <Mounted element={lists} />
          </div>
        )}
      </Loaded>
    </section>
  );
}
