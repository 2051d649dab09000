import type { ComponentChildren } from "preact";
import type { Insights } from "../api/types.ts";
import { moment, number, plural } from "../shared/format.js";
import { zoneNote } from "../statistics/days.js";
import { Mounted } from "../ui/loaded.tsx";
import { change } from "./view.ts";

function Total({ name, now, before }: { name: string; now: number; before?: number }) {
  return (
    <div class="total">
      <div class="figure">
        <strong>{number(now)}</strong>
        <span class="muted">{name}</span>
      </div>
      {before !== undefined && (
        <p class="muted small">
          {before > 0 && (
            <span class={`badge trend ${now > before ? "up" : ""}`}>{change(now, before)}</span>
          )}{" "}
          {number(before)} in the period before
        </p>
      )}
    </div>
  );
}

function olderClicksNote({ since, partial, series }: Insights): string {
  if (partial)
    return `Clicks from before ${moment(since)} are left out of some of these figures: an earlier release kept only their counts.`;
  return Date.parse(since) > Date.parse(series[0]?.time ?? since)
    ? `Visitors are counted from ${moment(since)}.`
    : "";
}

interface OverviewProps {
  insights: Insights;
  chart: Node;
  /** Buttons under the chart. */
  children: ComponentChildren;
}

/** The totals against the period before, and the chart. */
export function Overview({ insights, chart, children }: OverviewProps) {
  const { totals, previous } = insights;
  return (
    <div class="card stack">
      <div class="totals-row">
        <Total
          name={`${plural(totals.clicks, "Click")} in this range`}
          now={totals.clicks}
          before={previous?.clicks}
        />
        <Total
          name={plural(totals.visitors, "Visitor")}
          now={totals.visitors}
          before={previous?.visitors}
        />
        <Total name={plural(totals.botClicks, "Crawler")} now={totals.botClicks} />
      </div>
      <Mounted element={chart} />
      <p class="warning">{olderClicksNote(insights)}</p>
      <div class="heading">
        <p class="muted small">{zoneNote()} A click can take a few minutes to show.</p>
        <div class="row">{children}</div>
      </div>
    </div>
  );
}
