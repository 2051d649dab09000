import type { LinkEdit } from "../../api/types.ts";
import { fieldError } from "../../shared/errors.js";
import type { Values } from "../../ui/submit.ts";

export const isFuture = (time?: string | null): time is string =>
  Date.parse(time ?? "") > Date.now();

/**
 * When the chosen lifetime ends; undefined if none is chosen. It counts from `start`, or from now if
 * that has passed. A date with no time lasts to the end of the viewer's day.
 */
export function endOf(
  { ttl, expiresAt, expiryTime }: Values,
  start?: string | null,
): string | undefined {
  if (ttl === "date")
    return expiresAt ? new Date(`${expiresAt}T${expiryTime || "24:00"}`).toJSON() : undefined;
  const from = isFuture(start) ? Date.parse(start) : Date.now();
  return ttl ? new Date(from + Number(ttl) * 1000).toISOString() : undefined;
}

/** The API's fields for the chosen lifetime. Its `ttl` counts from now, so a later start needs a date. */
export function readLifetime(
  values: Values,
  start?: string | null,
): Pick<LinkEdit, "ttl" | "expiresAt"> {
  const expiresAt = endOf(values, start);
  if (values.ttl === "date" && !expiresAt) throw fieldError("expiresAt", "Choose a date.");
  if (!expiresAt) return {};
  return values.ttl === "date" || isFuture(start) ? { expiresAt } : { ttl: Number(values.ttl) };
}
