import type { ChangedLink } from "../../api/types.ts";
import { deleteLink, readHistory, restoreLink } from "../link-api.ts";

/** Puts one link back as it was before a change. One that has been changed again since is left alone. */
export async function undo(change: ChangedLink): Promise<ChangedLink> {
  const [latest, before] = (await readHistory(change, { limit: 2 })).revisions;
  if (latest?.revision !== change.revision || before?.link.id !== change.id)
    throw Object.assign(new Error("It has been changed again since, so it stays as it is."), {
      status: 412,
    });
  await (before.action === "deleted" ? deleteLink(change) : restoreLink(change, before.revision));
  return change;
}
