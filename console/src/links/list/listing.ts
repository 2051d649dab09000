import { failureOf } from "../../api/failure.ts";
import { mayChange } from "../../api/rights.ts";
import type { Link } from "../../api/types.ts";
import { Observable } from "../../ui/observable.ts";
import type { LinkSearch } from "./link-search.ts";

/** The rows of one search, and which of them are selected. */
export class Listing extends Observable {
  /** Why the search stopped, if it failed. */
  problem?: string;

  /** Whether the selection is every link that matches, shown or not. */
  allMatching = false;

  /** A deleted link keeps its place here, so that Undo puts it back there. */
  #rows = new Map<string, { link: Link; deleted: boolean }>();
  #picked = new Set<string>();
  #running?: AbortController;

  constructor(
    readonly search: LinkSearch,
    first: Link[],
  ) {
    super();
    this.#append(first);
  }

  get links(): Link[] {
    return [...this.#rows.values()].filter(({ deleted }) => !deleted).map(({ link }) => link);
  }

  /** How many links match, if the service counted them. */
  get total(): number | undefined {
    const deleted = this.#rows.size - this.links.length;
    return this.search.total === undefined ? undefined : Math.max(0, this.search.total - deleted);
  }

  get selectable(): Link[] {
    return this.links.filter(mayChange);
  }

  get picked(): Link[] {
    return this.selectable.filter((link) => this.isPicked(link));
  }

  get searching(): boolean {
    return this.#running !== undefined;
  }

  /** Keeps searching until the pages that were asked for are full. */
  async fill(): Promise<void> {
    if (!this.search.pending) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    try {
      while (!signal.aborted && this.search.pending) {
        this.notify();
        this.#append(await this.search.next(signal));
      }
      if (!signal.aborted) this.stop();
    } catch (thrown) {
      if (!signal.aborted) this.stop(failureOf(thrown).message);
    }
  }

  stop(problem?: string): void {
    this.#running?.abort();
    this.#running = undefined;
    this.problem = problem;
    this.notify();
  }

  /** A new link can take a moment to reach the service's list, and need not match the filter. */
  prepend(link: Link): void {
    this.#narrow();
    this.#rows = new Map([[link.id, { link, deleted: false }], ...this.#rows]);
    this.notify();
  }

  /** `now` is another link if the code was taken again. False if the list never had the first. */
  replace(before: Link, now: Link): boolean {
    const had = this.#rows.has(before.id);
    this.#rows = new Map(
      [...this.#rows].map(([id, row]) =>
        id === before.id ? [now.id, { link: now, deleted: false }] : [id, row],
      ),
    );
    this.notify();
    return had;
  }

  remove(link: Link): void {
    if (this.#rows.has(link.id)) this.#rows.set(link.id, { link, deleted: true });
    this.notify();
  }

  isPicked(link: Link): boolean {
    return this.allMatching || this.#picked.has(link.id);
  }

  pick(links: Link[], picked: boolean): void {
    this.#narrow();
    for (const { id } of links) this.#picked[picked ? "add" : "delete"](id);
    this.notify();
  }

  pickAllMatching(): void {
    this.allMatching = true;
    this.notify();
  }

  #narrow(): void {
    this.#picked = new Set(this.picked.map(({ id }) => id));
    this.allMatching = false;
  }

  #append(links: Link[]): void {
    for (const link of links)
      if (!this.#rows.has(link.id)) this.#rows.set(link.id, { link, deleted: false });
  }
}
