import { failureOf } from "../../api/failure.ts";
import { type DialogSpec, dialog } from "../../ui/dialog.tsx";

/** What a dialog gives if it was cancelled after it learnt that the page shows the link as it no longer is. */
export const OUTDATED = Symbol("outdated");

export type Outcome<T> = T | typeof OUTDATED | undefined;

function explain(status: number | undefined, replyWasLost: boolean): string | undefined {
  if (status === 404) return "This link has been deleted, so nothing was saved.";
  if (status !== 412) return undefined;
  return replyWasLost
    ? "This link has changed, perhaps by your last try. Cancel to see it as it is now."
    : "This link has changed since the page showed it, so nothing was done. Cancel to see it as it is now.";
}

/** A dialog whose action writes one link, on condition that it is as it was shown. */
export async function linkDialog<T>(spec: DialogSpec<T>): Promise<Outcome<T>> {
  let outdated = false;
  let replyWasLost = false;
  const result = await dialog({
    ...spec,
    async action(values, signal) {
      try {
        return await spec.action(values, signal);
      } catch (thrown) {
        const { status, uncertain = false } = failureOf(thrown);
        const explanation = explain(status, replyWasLost);
        replyWasLost ||= uncertain;
        outdated ||= uncertain || explanation !== undefined;
        throw explanation ? new Error(explanation) : thrown;
      }
    },
  });
  return result ?? (outdated ? OUTDATED : undefined);
}
