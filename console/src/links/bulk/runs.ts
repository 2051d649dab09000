import { answer, api } from "../../api/client.ts";
import { failureOf } from "../../api/failure.ts";
import type {
  BulkFilter,
  BulkRequest,
  BulkResults,
  ChangedLink,
  Elsewhere,
  LinkName,
} from "../../api/types.ts";
import { problemError } from "../../shared/errors.js";
import { isBusy } from "../../shared/retry.js";
import { Job } from "../../ui/job.tsx";

const MOST_CODES = 1000;
const RETRY_PAUSES_MS = [500, 2000, 5000];

/** As many as a browser has connections for. */
const LINKS_AT_ONCE = 6;

export type Request = Omit<BulkRequest, "filter" | "cursor">;

export interface Refused extends LinkName {
  reason: string;
}

/** A job that changes links, and keeps the account of what it did to each. */
export abstract class LinkJob extends Job {
  changed = 0;

  /** The links as it left them; in a dry run, those that it would change. */
  readonly changes: (ChangedLink & Elsewhere)[] = [];

  readonly refused: Refused[] = [];

  /** Whether a reply was lost, so that more may have changed than is counted. */
  uncertain = false;
}

/** The filters that name exactly these links. */
export function filtersFor(links: LinkName[]): BulkFilter[] {
  const filters: BulkFilter[] = [];
  for (const domain of new Set(links.map((link) => link.domain))) {
    const codes = links.filter((link) => link.domain === domain).map(({ code }) => code);
    while (codes.length > 0)
      filters.push({ domain: domain ?? undefined, codes: codes.splice(0, MOST_CODES) });
  }
  return filters;
}

/** One request to POST /bulk, carried through every filter and cursor. */
export class BulkRun extends LinkJob {
  /** In a dry run, what would become of one link's target. */
  example: BulkResults["example"];
  #filters: (BulkFilter & Elsewhere)[];
  #cursor: string | null | undefined;

  constructor(
    filters: (BulkFilter & Elsewhere)[],
    private readonly request: Request,
  ) {
    super();
    this.#filters = [...filters];
  }

  get finished(): boolean {
    return this.#filters.length === 0;
  }

  protected async step(signal: AbortSignal): Promise<void> {
    const { inWorkspace, ...filter } = this.#filters[0] ?? {};
    const body = { ...this.request, filter, cursor: this.#cursor ?? undefined };
    const { matched, changed, changes, failures, next, example } = await this.#call(
      body,
      signal,
      RETRY_PAUSES_MS,
    );
    // A named code that has no link is a failure, although it matched nothing.
    this.done += matched + failures.filter(({ error }) => error.status === 404).length;
    this.changed += changed;
    this.example ??= example;
    this.changes.push(...changes.map((link) => ({ ...link, inWorkspace })));
    this.refused.push(
      ...failures.map(({ code, domain, error }) => ({
        code,
        domain,
        reason: problemError(error.status, { field: undefined, ...error }).message,
      })),
    );
    this.#cursor = next;
    if (!next) this.#filters.shift();
  }

  async #call(
    body: BulkRequest,
    signal: AbortSignal,
    [pause, ...later]: number[],
  ): Promise<BulkResults> {
    try {
      const header = { "Linklet-Workspace": this.#filters[0]?.inWorkspace };
      return await answer(api.POST("/api/v1/bulk", { params: { header }, body }));
    } catch (thrown) {
      const failure = failureOf(thrown);
      if (body.dryRun) failure.uncertain = false;
      this.uncertain ||= Boolean(failure.uncertain);
      if (pause === undefined || !isBusy({ status: failure.status })) throw failure;
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (signal.aborted) throw failure;
      return this.#call(body, signal, later);
    }
  }
}

/** Does something to each link by a request of its own. A refusal is that link's; any other failure stops the job. */
export class EachLinkRun<T extends LinkName> extends LinkJob {
  #waiting: T[];

  constructor(
    links: T[],
    private readonly change: (link: T) => Promise<ChangedLink>,
  ) {
    super();
    this.#waiting = [...links];
  }

  get finished(): boolean {
    return this.#waiting.length === 0;
  }

  protected async step(): Promise<void> {
    const results = await Promise.allSettled(
      this.#waiting.splice(0, LINKS_AT_ONCE).map((link) => this.#changeOne(link)),
    );
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  async #changeOne(link: T): Promise<void> {
    try {
      this.changes.push(await this.change(link));
      this.changed++;
    } catch (thrown) {
      const { status = 500, message, uncertain = false } = failureOf(thrown);
      if (status >= 429) {
        this.uncertain ||= uncertain;
        this.#waiting.unshift(link);
        throw thrown;
      }
      this.refused.push({ code: link.code, domain: link.domain, reason: message });
    }
    this.done++;
  }
}
