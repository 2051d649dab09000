import type { Link, NewLink } from "../../api/types.ts";
import type { Sheet } from "../../sheets/table.ts";
import { Job } from "../../ui/job.tsx";
import type { Recipient } from "../list/recipients.ts";
import { BATCH, createLinks } from "./batches.ts";

/** A recipient whose row has its answer has a `shortUrl` or an `error`. */
export interface Served extends Recipient {
  shortUrl?: string;
}

export type Shared = Omit<NewLink, "url"> & { campaign: string };

export const linkFor = (shared: Shared, { id, url }: Recipient): NewLink => ({
  ...shared,
  externalId: id,
  url,
});

/** Only a link that is live or scheduled can be sent to somebody. */
export const outcomeOf = ({ code, status, shortUrl }: Link): Pick<Served, "shortUrl" | "error"> =>
  status === "active" || status === "scheduled"
    ? { shortUrl }
    : { error: `its link ${code} is ${status}; edit or delete that link` };

const stopped = (signal: AbortSignal) =>
  new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));

/** Gives each recipient a link. A stop waits for no answer, since a batch can be sent again. */
export class LinkRun extends Job {
  made = 0;
  present = 0;
  serviceIsBusy = false;

  /** The rows that were sent and got no answer, and so may have links. */
  unanswered = 0;
  readonly #waiting: Served[];

  constructor(
    readonly sheet: Sheet,
    readonly recipients: Served[],
    readonly shared: Shared,
  ) {
    super();
    this.#waiting = recipients.filter(({ error }) => !error);
    this.done = recipients.length - this.#waiting.length;
  }

  get finished(): boolean {
    return this.#waiting.length === 0;
  }

  get failed(): number {
    return this.done - this.made - this.present;
  }

  protected async step(signal: AbortSignal): Promise<void> {
    const batch = this.#waiting.slice(0, BATCH);
    const onWait = () => {
      this.serviceIsBusy = true;
      this.notify();
    };
    this.unanswered = batch.length;
    const results = await Promise.race([
      stopped(signal),
      createLinks(
        batch.map((recipient) => linkFor(this.shared, recipient)),
        { signal, onWait },
      ),
    ]);
    this.serviceIsBusy = false;
    if (!results) return;
    for (const [i, recipient] of batch.entries()) {
      const { status, link, error } = results[i] ?? {};
      Object.assign(recipient, link ? outcomeOf(link) : { error: error?.detail });
      if (recipient.shortUrl) this[status === 201 ? "made" : "present"]++;
    }
    this.done += this.#waiting.splice(0, BATCH).length;
    this.unanswered = 0;
  }
}
