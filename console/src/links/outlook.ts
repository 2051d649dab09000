import type { Link, LinkEdit } from "../api/types.ts";
import { count, moment } from "../shared/format.js";
import { isFuture } from "./form/lifetime.ts";
import { buttonChoice } from "./form/link-values.ts";

/** What decides whether and how a link opens: a link itself, or what a form would make of one. */
export type Prospect = Pick<
  LinkEdit,
  "type" | "startsAt" | "expiresAt" | "maxVisits" | "confirm" | "direct" | "disabled"
> &
  Partial<Pick<Link, "visits" | "hasPassword">>;

/** Each reason why nobody gets through, with what would reopen the link; empty if it works. */
export function describeObstacles({
  type,
  expiresAt,
  maxVisits,
  disabled,
  visits = 0,
}: Prospect): string {
  const sentences = [
    disabled && "It is disabled: untick Disabled under Edit to reopen it.",
    type === "once" &&
      visits > 0 &&
      "It has been used, and a once link cannot be reopened: make a new one.",
    maxVisits &&
      visits >= maxVisits &&
      `Its visits are used up: raise the limit above ${count(visits, "visit")} to reopen it.`,
    type !== "permanent" &&
      expiresAt &&
      !isFuture(expiresAt) &&
      `Its time ended on ${moment(expiresAt)}: give it a new lifetime to reopen it.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** When a link works, as a sentence. */
export function describeDates({ type, startsAt, expiresAt }: Prospect): string {
  if (type !== "permanent" && !expiresAt) return "";
  const visits = type === "once" ? " for one visit," : "";
  const from = isFuture(startsAt) ? ` from ${moment(startsAt)}` : "";
  return `Works${visits}${from} until ${type === "permanent" ? "it is deleted" : moment(expiresAt)}.`;
}

/** What comes before the target, as a sentence; nothing for a plain link or a password's form. */
export function describeButton(link: Prospect): string {
  if (link.hasPassword) return "";
  if (link.type !== "once" && !link.maxVisits)
    return link.confirm ? "Visitors press a button first." : "";
  const visit = link.type === "once" ? "the one visit" : "a visit";
  return {
    limited: `Browsers show a button first; a program such as curl spends ${visit} without it.`,
    always: `Visitors press a button first, so a mail scanner or a chat preview that fetches the link cannot spend ${visit}.`,
    never: `Browsers go straight to the target, so a mail scanner that poses as one can spend ${visit}.`,
  }[buttonChoice(link)];
}

/** For the notice after a write, such as "Saved". */
export function withObstacles(notice: string, link: Link): string {
  const obstacles = describeObstacles(link);
  return obstacles ? `${notice}, but the link does not open. ${obstacles}` : notice;
}
