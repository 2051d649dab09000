import { render } from "preact";
import type { Campaign } from "../api/types.ts";
import { AUDIENCE } from "../insights/dimensions.ts";
import { Explorer } from "../insights/explorer.tsx";
import { localDate, localTime } from "../shared/format.js";

const HOURLY_WHILE_YOUNGER = 3 * 86_400_000;

/** A campaign's clicks since its first day, as an element for its page. */
export function campaignClicks({ name, createdAt }: Campaign): HTMLElement {
  const to: string = localDate();
  const from = [localTime(createdAt).slice(0, 10), to].sort()[0] ?? to;
  const interval = Date.now() - Date.parse(createdAt) < HOURLY_WHILE_YOUNGER ? "hour" : "day";
  const place = document.createElement("div");
  render(
    <Explorer
      heading={() => <h2>Clicks</h2>}
      cards={[["rule"], ...AUDIENCE]}
      subject={{ campaign: name }}
      opening={{ from, to, interval }}
    />,
    place,
  );
  return place;
}
