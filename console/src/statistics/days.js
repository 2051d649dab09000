import { request } from "../plain/api.js";
import { zone } from "../shared/format.js";

let zoneRefused = false;

/** The zone that `requestByDay` uses. */
export const figuresZone = () => (zoneRefused ? "UTC" : zone);

/** Asks for figures by the viewer's days, or by UTC's if the service does not know the zone. */
export async function requestByDay(path, query) {
  const tz = figuresZone();
  try {
    return await request(path, { query: { ...query, tz } });
  } catch (error) {
    if (error.field !== "tz" || tz === "UTC") throw error;
    zoneRefused = true;
    return requestByDay(path, query);
  }
}

/** Says which days `requestByDay` has used. */
export const zoneNote = () =>
  zoneRefused
    ? `Days are in UTC, because the service does not know your time zone (${zone}).`
    : `Days are in ${zone}.`;
