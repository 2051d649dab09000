import { unless } from "../../api/failure.ts";
import { isAdmin } from "../../api/rights.ts";
import type { BulkFilter, Link, LinkFilter } from "../../api/types.ts";
import { count } from "../../shared/format.js";
import type { Status } from "../../ui/job.tsx";
import { readLink } from "../link-api.ts";
import { AllLinks } from "../list/all-links.ts";
import { hasWords } from "../list/link-pages.ts";
import { filtersFor } from "./runs.ts";

const OUT_OF_REACH =
  "Other keys' links with a password or a visit limit, such as once links, are out of this key's reach and stay as they are.";

/** The links that a bulk change is for. */
export interface Selection {
  description: string;
  /** The campaign, if it is all of one's links. */
  campaign?: string;
  filters: (signal: AbortSignal, status: Status) => Promise<BulkFilter[]>;
  /** What the user must know of its reach. */
  notes: string[];
  /** The links as they are now, which may not be as the list shows them. */
  read: (signal: AbortSignal, status: Status) => Promise<(Link & { outOfReach?: boolean })[]>;
}

const soFar = (links: number) => `Reading… ${count(links, "link")} so far.`;

/** Links that were picked one by one. */
export const picked = (links: Link[]): Selection => ({
  description: count(links.length, "link"),
  filters: async () => filtersFor(links),
  notes: [],
  async read(signal, status) {
    const current = [];
    for (const link of links) {
      if (signal.aborted) break;
      const now = link.status === "deleted" ? link : await readLink(link).catch(unless(403, 404));
      status.set(soFar(current.push(now ?? { ...link, outOfReach: true })));
    }
    return current;
  },
});

/** Every link that a list's filter admits, shown or not. */
export function matching(filter: LinkFilter): Selection {
  const parts = Object.entries(filter).map(
    ([name, value]) => `${name === "q" ? "search" : name} “${value}”`,
  );
  const read: Selection["read"] = async (signal, status) =>
    (await status.follow(new AllLinks(filter), signal, ({ done }) => soFar(done))).links;
  return {
    description: "all matching links",
    campaign: parts.length === 1 ? (filter.campaign ?? undefined) : undefined,
    // A bulk change matches words more narrowly than a search does, so it is sent the hits' codes.
    filters: async (signal, status) =>
      hasWords(filter) ? filtersFor(await read(signal, status)) : [filter],
    notes: [
      ...(parts.length > 0 ? [`Filter: ${parts.join(", ")}.`] : []),
      ...(isAdmin() ? [] : [OUT_OF_REACH]),
    ],
    read,
  };
}
