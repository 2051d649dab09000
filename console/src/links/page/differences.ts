import type { Link } from "../../api/types.ts";
import { moment } from "../../shared/format.js";
import { CARD } from "../form/parts.ts";
import { describeConditions, ruleName } from "../rules/rules.ts";

const plain = (value: unknown) => String(value ?? "") || "none";
const time = (value: string | null) => (value ? moment(value) : "none");
const flag = (value: boolean) => (value ? "yes" : "no");

type Field = [name: keyof Link, label: string, show: (link: Link) => string];

/** The fields that a restore takes back, each with its label and how its value reads. */
const OPTIONS: Field[] = [
  ["url", "Target", ({ url }) => url],
  [
    "rules",
    "Rules",
    ({ rules }) =>
      plain(
        rules
          .map((rule, n) => `${ruleName(rule, n)} (${describeConditions(rule)}) to ${rule.url}`)
          .join("; "),
      ),
  ],
  ["expiredUrl", "Once ended", ({ expiredUrl }) => plain(expiredUrl)],
  ["type", "Type", ({ type }) => type],
  ["startsAt", "Start", ({ startsAt }) => time(startsAt)],
  ["expiresAt", "Expiry", ({ expiresAt }) => time(expiresAt)],
  ["maxVisits", "Visit limit", ({ maxVisits }) => plain(maxVisits)],
  ["hasPassword", "Password", ({ hasPassword }) => flag(hasPassword)],
  ["confirm", "Always a button first", ({ confirm }) => flag(confirm)],
  ["direct", "Browsers go straight through", ({ direct }) => flag(direct)],
  ["forwardQuery", "Passes the query on", ({ forwardQuery }) => flag(forwardQuery)],
  ["forwardPath", "Passes the path on", ({ forwardPath }) => flag(forwardPath)],
  ["redirectStatus", "Redirect status", ({ redirectStatus }) => plain(redirectStatus ?? 302)],
  ["card", "Social card", ({ card }) => plain(CARD.describe(card))],
  ["title", "Title", ({ title }) => plain(title)],
  ["tags", "Tags", ({ tags }) => plain(tags.join(", "))],
  ["disabled", "Disabled", ({ disabled }) => flag(disabled)],
];

const OWNERSHIP: Field[] = [
  ["locked", "Locked", ({ locked }) => flag(locked)],
  // Two keys can have one name.
  [
    "owner",
    "Owner",
    ({ owner, ownerName }) => (ownerName ? `${ownerName} (${owner})` : plain(owner)),
  ],
];

const differences = (fields: Field[], before: Link, after: Link): string[] =>
  fields
    .filter(([name]) => JSON.stringify(before[name]) !== JSON.stringify(after[name]))
    .map(([, label, show]) => `${label}: ${show(before)} → ${show(after)}`);

/** What going back to `earlier` would change. */
export const restoreChanges = (current: Link, earlier: Link): string[] =>
  differences(OPTIONS, current, earlier);

/** What one revision changed. */
export const revisionChanges = (before: Link, after: Link, passwordChanged: boolean): string[] => [
  ...differences([...OPTIONS, ...OWNERSHIP], before, after),
  ...(passwordChanged ? ["Password: replaced"] : []),
];
