import { failureOf } from "../api/failure.ts";

/**
 * Runs a write. If its reply is lost, `lookUp` reads again, and gives the result if the write was
 * applied. So the user is told what happened, and "not known" only if that read fails too.
 */
export async function settle<T>(
  write: () => Promise<T>,
  lookUp: () => Promise<T | undefined>,
): Promise<T> {
  try {
    return await write();
  } catch (thrown) {
    const failure = failureOf(thrown);
    if (!failure.uncertain) throw failure;
    const result = await lookUp().catch(() => Promise.reject(failure));
    if (result !== undefined) return result;
    throw new Error(`${failure.message.replace(/\.?$/, ".")} The change has not been made.`);
  }
}

/** A page that is served over plain HTTP has no `crypto.randomUUID`. */
function randomUuid(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(31))];
  const next = (range: number) => (digits.pop() ?? 0) % range;
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
    (place === "x" ? next(16) : 8 + next(4)).toString(16),
  );
}

/** Sending the same body again after a failure repeats its idempotency key, so a lost reply makes nothing twice. */
export function idempotent<Body, T, More extends unknown[]>(
  post: (body: Body, key: string, ...more: More) => Promise<T>,
): (body: Body, ...more: More) => Promise<T> {
  let last: { text: string; key: string } | undefined;
  return async (body, ...more) => {
    const text = JSON.stringify(body);
    if (last?.text !== text) last = { text, key: randomUuid() };
    const made = await post(body, last.key, ...more);
    last = undefined;
    return made;
  };
}
