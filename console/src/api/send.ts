import { problemError } from "../shared/errors.js";
import { Store } from "../ui/observable.ts";

const MINUTE = 60_000;

export interface Call {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

/** Until when, at the latest, visitors may reach a target that was changed; 0 if there is none. */
export const staleUntil = new Store(0);

/** Gives a successful response, and otherwise throws a `Failure`. */
export async function send(url: string, key: string | null, call: Call = {}): Promise<Response> {
  const isWrite = (call.method ?? "GET") !== "GET";
  const headers = new Headers(call.headers);
  headers.set("Content-Type", "application/json");
  if (key) headers.set("X-Api-Key", key);

  let response: Response;
  let body: Blob;
  try {
    response = await fetch(url, { ...call, headers });
    // Read here, because a connection can also break in the middle of a reply.
    body = await response.blob();
  } catch {
    const error = new Error("The service cannot be reached. Check your connection.");
    throw Object.assign(error, { uncertain: isWrite });
  }

  const stale = response.headers.get("Linklet-Stale-Until");
  if (stale)
    staleUntil.set(Math.max(staleUntil.value, Math.ceil(Date.parse(stale) / MINUTE) * MINUTE));
  if (response.ok) return new Response(body.size > 0 ? body : null, response);
  const problem = await new Response(body).json().catch(() => ({}));
  throw Object.assign(problemError(response.status, problem), {
    type: problem.type,
    uncertain: isWrite && response.status >= 500,
  });
}
