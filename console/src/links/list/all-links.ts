import type { Link, LinkFilter } from "../../api/types.ts";
import { retryWhileBusy } from "../../shared/retry.js";
import { Job } from "../../ui/job.tsx";
import { type LinkPage, readPage } from "./link-pages.ts";

const LARGEST_PAGE = 1000;

/** Reads every link that matches a filter. */
export class AllLinks extends Job {
  readonly links: Link[] = [];
  #cursor: string | null | undefined;

  constructor(private readonly filter: LinkFilter) {
    super();
  }

  get finished(): boolean {
    return this.#cursor === null;
  }

  protected async step(signal: AbortSignal): Promise<void> {
    const read = () => readPage(this.filter, undefined, LARGEST_PAGE, this.#cursor);
    const page: LinkPage = await retryWhileBusy(read, {
      signal,
      onWait: undefined,
    });
    this.links.push(...page.links);
    this.done = this.links.length;
    this.#cursor = page.next;
  }
}
