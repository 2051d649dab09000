import { json } from "../plain/api.js";
import { fieldError, problemError } from "../shared/errors.js";
import { isBusy, retryWhileBusy } from "../shared/retry.js";

const BATCH = 100;
const USABLE = ["active", "scheduled"];

const newLink = (options, { id, url }) => ({ ...options, externalId: id, url });

export const isWaiting = (recipient) => !recipient.shortUrl && !recipient.error;

/** One result for each link. A batch that is too large goes in halves. */
async function post(links, flags) {
  try {
    return (await json("batch", { method: "POST", body: { links, ...flags } })).results;
  } catch (error) {
    if (error.status !== 413) throw error;
    if (links.length === 1)
      return [{ status: 413, error: { detail: "The row is too large to send" } }];
    const half = Math.floor(links.length / 2);
    return [
      ...(await post(links.slice(0, half), flags)),
      ...(await post(links.slice(half), flags)),
    ];
  }
}

/** As `post`, and sends again the links that the service was too busy for. */
async function postUntilAnswered(links, flags, retry) {
  const results = [];
  let open = [...links.keys()];
  async function attempt() {
    const answers = await post(
      open.map((position) => links[position]),
      flags,
    );
    for (const [i, answer] of answers.entries()) results[open[i]] = answer;
    if (answers.every(isBusy)) throw problemError(answers[0].status, answers[0].error);
    open = open.filter((position) => isBusy(results[position]));
  }
  while (open.length > 0) await retryWhileBusy(attempt, retry);
  return results;
}

/** Throws if the service would refuse all of the first rows, as it does when an option is wrong. */
export async function checkFirstRows(recipients, options, retry) {
  const links = recipients
    .filter(isWaiting)
    .slice(0, BATCH)
    .map((each) => newLink(options, each));
  if (links.length === 0)
    throw fieldError(
      "file",
      `No row can have a link. Line ${recipients[0].line}: ${recipients[0].error}.`,
    );
  const results = await postUntilAnswered(links, { dryRun: true }, retry);
  // A conflict is with one row's earlier link, and says nothing of the rows that follow.
  if (results.every(({ status, error }) => error && status !== 409))
    throw problemError(results[0].status, results[0].error);
}

function outcome({ status, link, error }) {
  if (error) return { error: error.detail };
  if (!USABLE.includes(link.status))
    return { error: `its link ${link.code} is ${link.status}; edit or delete that link` };
  return { shortUrl: link.shortUrl, isNew: status === 201 };
}

/**
 * Gives each waiting recipient a `shortUrl` and `isNew`, or an `error`, and yields after each batch.
 * If it throws, another call goes on where it stopped.
 */
export async function* makeLinks(recipients, options, retry) {
  const waiting = recipients.filter(isWaiting);
  for (let start = 0; start < waiting.length; start += BATCH) {
    const batch = waiting.slice(start, start + BATCH);
    const results = await postUntilAnswered(
      batch.map((each) => newLink(options, each)),
      {},
      retry,
    );

    for (const [i, recipient] of batch.entries()) Object.assign(recipient, outcome(results[i]));
    yield batch.length;
  }
}
