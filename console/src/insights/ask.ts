import { answer, api, asHolderOf } from "../api/client.ts";
import type { Dimension, Insights } from "../api/types.ts";
import { inViewersZone } from "../statistics/days.js";
import { asLists, type Question } from "./view.ts";

/** The most rows that a table can have. */
export const MOST_ROWS = 1000;

interface Wanted {
  groupBy: Dimension[];
  limit?: number;
  compare?: boolean;
  /** A share's, in place of the session's key. */
  token?: string;
}

export const ask = (
  { from, to, interval, filter }: Question,
  { token, ...wanted }: Wanted,
): Promise<Insights> =>
  inViewersZone((tz: string) =>
    answer(
      api.GET("/api/v1/insights", {
        params: { query: { from, to, tz, interval, ...wanted, ...asLists(filter) } },
        ...(token && asHolderOf(token)),
      }),
    ),
  );
