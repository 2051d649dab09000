import { session } from "./api.js";
import { fieldError } from "./errors.js";
import { length, moment } from "./format.js";
import { field, input, select, showField } from "./forms.js";

const LIFETIMES = [3600, 86_400, 7 * 86_400, 30 * 86_400, 365 * 86_400];

export const isFuture = (time) => new Date(time) > Date.now();

/** Offers to keep `expiresAt` if one is given; otherwise starts with the service's default. */
export function lifetimeFields(expiresAt, label = "Lifetime") {
  const others = LIFETIMES.filter((seconds) => expiresAt || seconds !== session.defaultTtl);
  const options = [
    expiresAt
      ? ["", `Until ${moment(expiresAt)}`]
      : [session.defaultTtl, length(session.defaultTtl)],
    ...others.map((seconds) => [seconds, length(seconds)]),
    ["date", "Until a date…"],
  ];
  return [
    field(label, select("ttl", options), "ttl expiresAt"),
    field("Last day", input("expiresAt", { type: "date" })),
    field("Until what time (optional)", input("expiryTime", { type: "time" })),
  ];
}

export function adaptLifetime({ ttl, expiresAt, expiryTime }, wanted = true) {
  showField(ttl, wanted);
  for (const control of [expiresAt, expiryTime]) showField(control, wanted && ttl.value === "date");
}

/** A date with no time lasts to the end of the viewer's day. */
export const endOn = (date, time) => new Date(`${date}T${time ?? "24:00"}`).toJSON();

/** When the chosen lifetime ends: it counts from `start`, or from now if that has passed. */
export function expiry({ ttl, expiresAt }, start) {
  if (!ttl) return expiresAt;
  const from = isFuture(start) ? Date.parse(start) : Date.now();
  return new Date(from + ttl * 1000).toISOString();
}

/** The API's fields for the chosen lifetime. Its `ttl` counts from now, so a later start needs a date. */
export function lifetimeBody({ ttl, expiresAt }, start) {
  if (expiresAt === null) throw fieldError("expiresAt", "Choose a date.");
  if (ttl && !isFuture(start)) return { ttl, expiresAt: undefined };
  return { ttl: undefined, expiresAt: expiry({ ttl, expiresAt }, start) };
}

/** When a link works, as a sentence. */
export function describeDates({ type, startsAt, expiresAt }) {
  const visits = type === "once" ? " for one visit," : "";
  const from = isFuture(startsAt) ? ` from ${moment(startsAt)}` : "";
  const until = type === "permanent" ? "it is deleted" : moment(expiresAt);
  return `Works${visits}${from} until ${until}.`;
}
