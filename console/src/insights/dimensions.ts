import type { Dimension, GroupRow } from "../api/types.ts";
import { linkName } from "../shared/link-paths.js";

/** The filter value of the clicks that have none. */
export const NONE = "(none)";

/** What the console calls each dimension's table, one of its values, and the clicks that have none. */
// biome-ignore format: a table
export const WORDS: Record<Dimension, [table: string, one: string, none: string]> = {
  link: ["Links", "Link", "Links that are not named"],
  campaign: ["Campaigns", "Campaign", "No campaign"],
  tag: ["Tags", "Tag", "No tag"],
  domain: ["Domains", "Domain", "Unknown"],
  owner: ["Owners", "Owner", "Unknown"],
  referrer: ["Referrers", "Referrer", "Direct"],
  country: ["Countries", "Country", "Unknown"],
  device: ["Devices", "Device", "Unknown"],
  browser: ["Browsers", "Browser", "Unknown"],
  system: ["Systems", "System", "Unknown"],
  rule: ["Rules", "Rule", "The link's own URL"],
  targetHost: ["Targets", "Target host", "Not known"],
  utmSource: ["Channels", "UTM source", "No source"],
  utmMedium: ["Medium", "UTM medium", "No medium"],
  utmCampaign: ["Campaign", "UTM campaign", "No UTM campaign"],
  utmTerm: ["Term", "UTM term", "No term"],
  utmContent: ["Content", "UTM content", "No content"],
  trigger: ["Triggers", "Trigger", "Unknown"],
};

/** The dimensions that take turns in one card. */
export type Card = readonly [Dimension, ...Dimension[]];

/** The cards about who clicked, which every view has. */
export const AUDIENCE: Card[] = [
  ["utmSource", "utmMedium", "utmCampaign", "utmTerm", "utmContent"],
  ["country"],
  ["device", "browser", "system"],
  ["referrer", "targetHost", "trigger"],
];

const regions = new Intl.DisplayNames([], { type: "region" });

export function nameOf(dimension: Dimension, { name, shortUrl, title }: Partial<GroupRow>): string {
  if (!name || name === NONE) return WORDS[dimension][2];
  if (shortUrl) return linkName({ shortUrl });
  if (dimension === "trigger") return name === "qr" ? "QR scans" : "Clicks on the link";
  if (dimension === "country" && /^[A-Z]{2}$/.test(name)) return regions.of(name) ?? name;
  return title ?? name;
}
