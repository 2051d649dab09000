import { answer, api } from "../../api/client.ts";
import { failureOf } from "../../api/failure.ts";
import type { BatchResult, NewLink } from "../../api/types.ts";
import { problemError } from "../../shared/errors.js";
import { isBusy, retryWhileBusy } from "../../shared/retry.js";

export const BATCH = 100;

export interface Retry {
  signal: AbortSignal;
  onWait: () => void;
}

const TOO_LARGE: BatchResult = {
  status: 413,
  error: {
    type: "urn:linklet:problem:invalid-input",
    title: "Too large",
    status: 413,
    detail: "The row is too large to send",
  },
};

/** A batch that is too large goes in halves. */
async function post(links: NewLink[], dryRun: boolean): Promise<BatchResult[]> {
  try {
    return (await answer(api.POST("/api/v1/batch", { body: { links, ...(dryRun && { dryRun }) } })))
      .results;
  } catch (thrown) {
    if (failureOf(thrown).status !== 413) throw thrown;
    if (links.length === 1) return [TOO_LARGE];
    const half = Math.floor(links.length / 2);
    return [
      ...(await post(links.slice(0, half), dryRun)),
      ...(await post(links.slice(half), dryRun)),
    ];
  }
}

export const errorOf = ({ status, error }: BatchResult): Error =>
  problemError(status, { detail: error?.detail, field: error?.field });

/** One result for each link. Those that the service was too busy for are sent again. */
export async function createLinks(
  links: NewLink[],
  retry: Retry,
  dryRun = false,
): Promise<BatchResult[]> {
  const results: BatchResult[] = await retryWhileBusy(async () => {
    const answers = await post(links, dryRun);
    if (answers[0] && answers.every(isBusy)) throw errorOf(answers[0]);
    return answers;
  }, retry);
  const open = links.filter((_, i) => results[i] && isBusy(results[i]));
  const later = open.length > 0 ? await createLinks(open, retry, dryRun) : [];
  return results.map((result) => (isBusy(result) ? (later.shift() ?? result) : result));
}
