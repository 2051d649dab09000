import type { BulkFilter, BulkResults, Elsewhere } from "../../api/types.ts";
import { count } from "../../shared/format.js";
import type { Status } from "../../ui/job.tsx";
import { BulkRun, type LinkJob, type Refused, type Request } from "./runs.ts";

/** A job that has not begun, and what it is expected to do. */
export interface Plan {
  job: LinkJob;
  /** How many links it will look at. */
  total: number;
  /** How many of them it will change. */
  changing: number;
  refused: Refused[];
  /** What will become of one link's target, if targets change. */
  example?: BulkResults["example"];
}

/** Tries a request in a dry run. */
export async function planBulk(
  filters: (BulkFilter & Elsewhere)[],
  request: Request,
  signal: AbortSignal,
  status: Status,
): Promise<Plan> {
  const trial = new BulkRun(filters, { ...request, dryRun: true });
  await status.follow(trial, signal, ({ done }) => `Counting… ${count(done, "link")} so far.`);
  return {
    job: new BulkRun(filters, request),
    total: trial.done,
    changing: trial.changes.length,
    refused: trial.refused,
    example: trial.example,
  };
}
