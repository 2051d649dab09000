import { moment } from "./format.js";

const UTC_TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;

/** The API's words, and what the forms call the same things. */
const WORDS = { send: "choose", expiresAt: "expiry", startsAt: "start", ttl: "lifetime" };

/** An error that a form shows beside the control with this name. */
export const fieldError = (field, message) => Object.assign(new Error(message), { field });

/** The error for a refused request, in the forms' words and on the viewer's clock. */
export function problemError(status, { detail, field }) {
  const message = (detail ?? `The service answered with status ${status}.`)
    .replace(UTC_TIME, (time) => moment(time))
    // Only the closing advice is reworded: what comes before it can quote the user's text.
    .replace(/; send [^;]*$/, (advice) =>
      advice.replace(/\w+/g, (word) => (Object.hasOwn(WORDS, word) ? WORDS[word] : word)),
    );
  return Object.assign(fieldError(field, message), { status });
}
