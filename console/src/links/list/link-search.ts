import type { Link, LinkFilter, Sorting } from "../../api/types.ts";
import { readPage } from "./link-pages.ts";

const PAGE = 20;

/**
 * The links that match a filter, by default newest first. The plain list looks at only so many links in a call,
 * so a call can find none although older ones match: only `finished` says that there are no more.
 */
export class LinkSearch {
  calls = 0;
  found = 0;

  /** How many matched at the first call, if the service counted them. */
  total?: number;
  #cursor: string | null | undefined;
  #goal = PAGE;

  constructor(
    readonly filter: LinkFilter,
    readonly sorting?: Sorting,
  ) {}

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
    const { links, next, total } = await readPage(this.filter, this.sorting, PAGE, this.#cursor);
    if (signal?.aborted) return [];
    this.#cursor = next;
    this.total ??= total;
    this.calls++;
    this.found += links.length;
    return links;
  }
}
