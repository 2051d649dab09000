import type { Campaign, Link } from "../../api/types.ts";
import { AllLinks } from "../../links/list/all-links.ts";
import { LinkSearch } from "../../links/list/link-search.ts";
import { fieldError } from "../../shared/errors.js";
import { campaignNames, hiddenLinks, readCampaign } from "../campaign-api.ts";
import type { Recipient } from "../list/recipients.ts";
import { createLinks, type Retry } from "./batches.ts";

const MOST_NAMED = 3;

/** What the service has of a campaign before a run. */
export interface EarlierRuns {
  name: string;
  /** None if it is new. */
  campaign?: Campaign;
  /** A few of its newest. */
  someLinks: Link[];
  /** Other campaigns' names that differ only in letter case. */
  twins: string[];
}

/** Refuses a campaign whose links this key cannot see. */
export async function readEarlierRuns(name: string): Promise<EarlierRuns> {
  const names = await campaignNames();
  if (!names.includes(name))
    return {
      name,
      someLinks: [],
      twins: names.filter((other) => other.toLowerCase() === name.toLowerCase()),
    };
  const campaign = await readCampaign(name);
  if (campaign.linksHidden) throw fieldError("campaign", hiddenLinks(campaign));
  const search = new LinkSearch({ campaign: name });
  const someLinks: Link[] = [];
  while (!search.finished && someLinks.length === 0) someLinks.push(...(await search.next()));
  return { name, campaign, someLinks, twins: [] };
}

/** Only the service can tell, which it does when a link's create is repeated. */
export async function requireSamePassword(
  { name, campaign, someLinks }: EarlierRuns,
  password: string | undefined,
  retry: Retry,
): Promise<void> {
  if (!campaign?.recipe?.hasPassword) return;
  if (!password)
    throw fieldError(
      "password",
      `The links of ${name} have a password, which is not kept. Type it again.`,
    );
  const { externalId, url } = someLinks.find((link) => link.hasPassword && link.externalId) ?? {};
  const [result] = url
    ? await createLinks([{ campaign: name, externalId, url, password }], retry)
    : [];
  if (result?.error?.field === "password")
    throw fieldError("password", `The links of ${name} have another password.`);
}

/** Ids that are one e-mail address in two letter cases, on the list or beside the campaign's links. */
async function twinAddresses(
  recipients: Recipient[],
  known: () => Promise<Link[]>,
): Promise<string[]> {
  const listed = recipients.map(({ id }) => id).filter((id) => id.includes("@"));
  const byLowerCase = new Map(listed.map((id) => [id.toLowerCase(), id]));
  const earlier =
    listed.length > 0 ? (await known()).flatMap(({ externalId }) => externalId ?? []) : [];
  const pairs = [...listed, ...earlier].flatMap((id) => {
    const other = byLowerCase.get(id.toLowerCase());
    return other && other !== id ? [id, other].sort().join(" and ") : [];
  });
  return [...new Set(pairs)];
}

/** What the user must know before a link is made. */
export async function warningsOf(
  { name, campaign, someLinks, twins }: EarlierRuns,
  recipients: Recipient[],
  { idColumn, rowsHash }: { idColumn?: string | null; rowsHash?: string | null },
  signal: AbortSignal,
): Promise<string[]> {
  const earlierHash = campaign?.recipe?.rowsHash;
  const addresses = await twinAddresses(recipients, async () =>
    someLinks.length > 0 && earlierHash !== rowsHash
      ? (await new AllLinks({ campaign: name }).run(signal)).links
      : [],
  );
  const more = addresses.length > MOST_NAMED ? `; and ${addresses.length - MOST_NAMED} more` : "";
  return [
    ...twins.map(
      (other) =>
        `There is a campaign ${other} already. Letter case counts, so ${name} will be another, with links of its own.`,
    ),
    addresses.length > 0 &&
      `Ids that differ only in letter case get a link each: ${addresses.slice(0, MOST_NAMED).join("; ")}${more}.`,
    !idColumn &&
      !earlierHash &&
      someLinks.some(({ externalId }) => /^\d+$/.test(externalId ?? "")) &&
      `The ids are row numbers, and it is not known which list ${name} was made from. Unless this is that list in the same order, people get each other's links.`,
  ].filter((warning) => warning !== false);
}
