import type { Rule } from "../../api/types.ts";
import { moment } from "../../shared/format.js";
import { covers } from "./languages.ts";

export interface Visitor {
  devices: string[];
  country: string;
  language: string;
  /** In epoch milliseconds. */
  time: number;
}

/** A rule in the editor, and where it was in the link's list; a new one was nowhere. */
export interface Draft {
  rule: Rule;
  was?: number;
}

/** How a rule's conditions read, such as "ios · DE, AT · 50%". */
export const describeConditions = ({
  device,
  country,
  language,
  percent,
  from,
  until,
}: Rule): string =>
  [
    device?.join(", "),
    country?.join(", "),
    language?.join(", "),
    from && `from ${moment(from)}`,
    until && `until ${moment(until)}`,
    percent && `${percent}%`,
  ]
    .filter(Boolean)
    .join(" · ");

export const placeName = (index: number) => `rule ${index + 1}`;

/** What statistics call it. */
export const ruleName = (rule: Rule, index: number): string => rule.name ?? placeName(index);

/**
 * Statistics know a rule with no name by its place. So one that moves is given the name that it had,
 * and a new one gets a name that no earlier rule's clicks are under.
 */
export function keepingNames(drafts: Draft[], before: Rule[]): Rule[] {
  const taken = new Set([...before.map(ruleName), ...drafts.map(({ rule }) => rule.name)]);
  return drafts.map(({ rule, was }, index) => {
    if (rule.name) return rule;
    let place = was !== undefined && !before[was]?.name ? was : index;
    if (place !== was || before[place]?.name) while (taken.has(placeName(place))) place++;
    taken.add(placeName(place));
    return place === index ? rule : { ...rule, name: placeName(place) };
  });
}

const suits = (rule: Rule, { devices, country, language, time }: Visitor) =>
  (!rule.from || time >= Date.parse(rule.from)) &&
  (!rule.until || time < Date.parse(rule.until)) &&
  (!rule.device || rule.device.some((device) => devices.includes(device))) &&
  (!rule.country || rule.country.some((code) => code.toUpperCase() === country.toUpperCase())) &&
  (!rule.language || rule.language.some((range) => covers(range, language)));

/**
 * How many in 100 such visitors meet each rule; the last number is for the link's own URL. It follows
 * the service: the first rule that holds wins, and the shares of the rules that suit a visitor lie end to end.
 */
export function shares(rules: Rule[], visitor: Visitor): number[] {
  let left = 100;
  const met = rules.map((rule) => {
    const share = suits(rule, visitor) ? Math.min(left, rule.percent ?? left) : 0;
    left -= share;
    return share;
  });
  return [...met, left];
}
