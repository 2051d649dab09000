import { json } from "./api.js";

const PAGE = 20;

/**
 * The links that match a filter, newest first. The service looks at only so many links in a call,
 * so a call can find none although older ones match: only `finished` says that there are no more.
 */
export class LinkSearch {
  calls = 0;
  found = 0;
  #filter;
  #cursor;
  #goal = PAGE;

  constructor(filter) {
    this.#filter = filter;
  }

  get finished() {
    return this.#cursor === null;
  }

  /** Whether another call is needed to fill the pages that were asked for. */
  get pending() {
    return !this.finished && this.found < this.#goal;
  }

  askForAnotherPage() {
    this.#goal = this.found + PAGE;
  }

  /** Makes one call. If it fails or `signal` is aborted meanwhile, the search stays where it was. */
  async next(signal) {
    const query = { ...this.#filter, limit: PAGE, cursor: this.#cursor };
    const { links, next } = await json("links", { query });
    if (signal?.aborted) return [];
    this.#cursor = next;
    this.calls++;
    this.found += links.length;
    return links;
  }
}
