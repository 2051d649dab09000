import { request } from "../plain/api.js";
import { zone } from "../shared/format.js";

let zoneRefused = false;

/** The zone that `inViewersZone` uses. */
export const figuresZone = () => (zoneRefused ? "UTC" : zone);

/** Gives `ask` the viewer's zone, or UTC if the service does not know that zone. */
export async function inViewersZone(ask) {
  const tz = figuresZone();
  try {
    return await ask(tz);
  } catch (error) {
    if (error.field !== "tz" || tz === "UTC") throw error;
    zoneRefused = true;
    return inViewersZone(ask);
  }
}

export const requestByDay = (path, query) =>
  inViewersZone((tz) => request(path, { query: { ...query, tz } }));

/** Says which days `inViewersZone` has used. */
export const zoneNote = () =>
  zoneRefused
    ? `Days are in UTC, because the service does not know your time zone (${zone}).`
    : `Days are in ${zone}.`;
