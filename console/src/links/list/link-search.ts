import { answer, api } from "../../api/client.ts";
import type { Link, LinkFilter } from "../../api/types.ts";

const PAGE = 20;

/**
 * The links that match a filter, newest first. The service looks at only so many links in a call,
 * so a call can find none although older ones match: only `finished` says that there are no more.
 */
export class LinkSearch {
  calls = 0;
  found = 0;
  #cursor: string | null | undefined;
  #goal = PAGE;

  constructor(readonly filter: LinkFilter) {}

  get finished(): boolean {
    return this.#cursor === null;
  }

  /** Whether another call is needed to fill the pages that were asked for. */
  get pending(): boolean {
    return !this.finished && this.found < this.#goal;
  }

  askForAnotherPage(): void {
    this.#goal = this.found + PAGE;
  }

  /** Makes one call. If it fails or `signal` is aborted meanwhile, the search stays where it was. */
  async next(signal?: AbortSignal): Promise<Link[]> {
    const query = { ...this.filter, limit: PAGE, cursor: this.#cursor };
    const { links, next } = await answer(api.GET("/api/v1/links", { params: { query } }));
    if (signal?.aborted) return [];
    this.#cursor = next;
    this.calls++;
    this.found += links.length;
    return links;
  }
}
