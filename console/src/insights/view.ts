import type { Dimension, Interval } from "../api/types.ts";
import { localDate } from "../shared/format.js";
import type { Values } from "../ui/submit.ts";
import type { Card } from "./dimensions.ts";

const DAY = 86_400_000;
const LONGEST: Record<Interval, number> = { hour: 14, day: 366, week: 3660, month: 3660 };

/** The ranges that are offered, in days up to today. */
export const RANGES = [1, 7, 30, 90, 365];

export type Filter = Partial<Record<Dimension, string>>;

export interface Question {
  from: string;
  to: string;
  interval: Interval;
  filter: Filter;
}

/** What an explorer shows, all of which its address holds. */
export interface View extends Question {
  /** Set if the range is one of `RANGES`, and so moves with the date. */
  days?: number;
  /** Those that the range allows. */
  intervals: Interval[];
  /** The open tab of each card. */
  tabs: Dimension[];
}

/** `opening` is the range and interval for an address that names no range. */
export function viewOf(values: Values, cards: readonly Card[], opening: Values = {}): View {
  const named = values.days || values.from || values.to ? values : { ...opening, ...values };
  const days =
    named.from || named.to ? undefined : (RANGES.find((each) => `${each}` === named.days) ?? 30);
  const to: string = named.to || localDate();
  const from: string = days ? localDate(days - 1) : named.from || to;
  const length = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  const intervals = (Object.keys(LONGEST) as Interval[]).filter(
    (each) => each === "month" || !(length > LONGEST[each]),
  );
  const usual = days === 1 ? "hour" : length > LONGEST.day ? "month" : "day";
  const tabs = values.tabs?.split(",") ?? [];
  return {
    from,
    to,
    days,
    intervals,
    interval: intervals.find((each) => each === named.interval) ?? usual,
    filter: Object.fromEntries(
      cards.flat().flatMap((each) => (values[each] ? [[each, values[each]]] : [])),
    ),
    tabs: cards.map((card) => card.find((each) => tabs.includes(each)) ?? card[0]),
  };
}

/** A filter as the API takes it. */
export const asLists = (filter: Filter): Partial<Record<Dimension, string[]>> =>
  Object.fromEntries(Object.entries(filter).map(([dimension, value]) => [dimension, [value]]));

/** The change from `before`, such as "+12%". */
export function change(now: number, before: number): string {
  if (before === 0) return now === 0 ? "No change" : "Up from 0";
  const format = { style: "percent", signDisplay: "exceptZero" } as const;
  return (now / before - 1).toLocaleString([], format);
}
