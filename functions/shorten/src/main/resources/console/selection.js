import { isAdmin, json } from "./api.js";
import { filtersFor } from "./bulk.js";
import { count } from "./format.js";
import { linkPath } from "./link-paths.js";

const LARGEST_PAGE = 1000;
const OUT_OF_REACH =
  "Other keys' links with a password or a visit limit, such as once links, are out of this key's reach and stay as they are.";

/** Links that were picked one by one. */
export const pickedLinks = (links) => ({
  describe: () => count(links.length, "link"),
  filters: () => filtersFor(links),
  notes: () => [],

  /** The links as they are now, which may not be as the list shows them. */
  async *currentLinks(signal) {
    for (const link of links) {
      if (signal.aborted) return;
      try {
        yield await json(linkPath(link));
      } catch (error) {
        if (![403, 404].includes(error.status)) throw error;
        yield { ...link, outOfReach: true };
      }
    }
  },
});

/** Every link that a list's filter admits, shown or not. It has the methods of `pickedLinks`. */
export const matchingLinks = (filter) => ({
  describe: () => "all matching links",
  filters: () => [{ ...filter, clicked: filter.clicked && filter.clicked === "true" }],
  notes: () => [
    `Filter: ${Object.entries(filter)
      .map(([name, value]) => `${name === "q" ? "search" : name} “${value}”`)
      .join(", ")}.`,
    ...(isAdmin() ? [] : [OUT_OF_REACH]),
  ],

  async *currentLinks(signal) {
    let cursor;
    do {
      const page = await json("links", { query: { ...filter, limit: LARGEST_PAGE, cursor } });
      yield* page.links;
      cursor = page.next;
    } while (cursor && !signal.aborted);
  },
});
