import { json } from "./api.js";
import { isBusy } from "./retry.js";

const MOST_CODES = 1000;
const RETRY_PAUSES_MS = [500, 2000, 5000];

/** The filters that name exactly these links. */
export function filtersFor(links) {
  const filters = [];
  for (const [domain, group] of Map.groupBy(links, (link) => link.domain ?? undefined)) {
    const codes = group.map((link) => link.code);
    while (codes.length > 0) filters.push({ domain, codes: codes.splice(0, MOST_CODES) });
  }
  return filters;
}

/**
 * One request to POST /bulk, carried through every filter and cursor. `request` has `change`,
 * `delete` or `erase`, and may have `dryRun`. After a stop or a failure, `run` goes on where it was.
 */
export class BulkRun {
  matched = 0;
  changed = 0;
  failures = [];
  started = false;
  #filters;
  #request;
  #cursor;

  constructor(filters, request) {
    this.#filters = [...filters];
    this.#request = request;
  }

  get finished() {
    return this.#filters.length === 0;
  }

  /** Aborting `signal` lets the call under way end and be counted, since it cannot be recalled. */
  async run({ signal, onProgress } = {}) {
    this.started = true;
    while (!this.finished && !signal?.aborted) {
      const { matched, changed, failures, next } = await this.#call(signal);
      // A named code that has no link is a failure, although it matched nothing.
      this.matched += matched + failures.filter(({ error }) => error.status === 404).length;
      this.changed += changed;
      this.failures.push(...failures);
      this.#cursor = next;
      if (!next) this.#filters.shift();
      onProgress?.(this);
    }
    return this;
  }

  async #call(signal) {
    const body = { ...this.#request, filter: this.#filters[0], cursor: this.#cursor };
    const send = () => json("bulk", { method: "POST", body });
    for (const pause of RETRY_PAUSES_MS) {
      try {
        return await send();
      } catch (error) {
        if (!isBusy(error)) throw error;
        await new Promise((resolve) => setTimeout(resolve, pause));
        if (signal?.aborted) throw error;
      }
    }
    return send();
  }
}
