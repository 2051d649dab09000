import { sendSignedIn } from "../api/session.ts";
import { address } from "../shared/address.js";

export { isAdmin } from "../api/rights.ts";
export { caller, session } from "../api/session.ts";

/**
 * Gives the response; `options` are `method`, `body`, `query` and `headers`. A failure throws an
 * Error with the problem's `field` and `status`.
 */
export const request = (path, { method, body, query = {}, headers } = {}) =>
  sendSignedIn(address(`api/v1/${path}`, query), {
    method,
    headers,
    body: body && JSON.stringify(body),
  });

export const json = async (path, options) => (await request(path, options)).json();
