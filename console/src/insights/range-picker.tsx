import { useRef } from "preact/hooks";
import type { Values } from "../ui/submit.ts";
import { RANGES, type View } from "./view.ts";

export function RangePicker({ view, change }: { view: View; change: (values: Values) => void }) {
  const { from, to, days } = view;
  const fromInput = useRef<HTMLInputElement>(null);

  function choose(range: string): void {
    change(range ? { days: range, from: "", to: "", interval: "" } : { days: "", from, to });
    if (!range) fromInput.current?.focus();
  }

  // A date that is half typed reads as empty.
  const setDate = (name: string, date: string) =>
    date && change({ days: "", from, to, [name]: date });

  return (
    <div class="range">
      <select
        aria-label="Date range"
        value={days ?? ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {RANGES.map((each) => (
          <option key={each} value={each}>
            {each === 1 ? "Today" : `Last ${each} days`}
          </option>
        ))}
        <option value="">Custom range</option>
      </select>
      <input
        type="date"
        aria-label="From"
        ref={fromInput}
        value={from}
        onChange={(event) => setDate("from", event.currentTarget.value)}
      />
      <input
        type="date"
        aria-label="To"
        value={to}
        onChange={(event) => setDate("to", event.currentTarget.value)}
      />
      <select
        aria-label="Interval"
        value={view.interval}
        onChange={(event) => change({ interval: event.currentTarget.value })}
      >
        {view.intervals.map((each) => (
          <option key={each} value={each}>
            By {each}
          </option>
        ))}
      </select>
    </div>
  );
}
