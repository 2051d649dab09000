import type { Link, LinkFilter } from "../../api/types.ts";
import { count } from "../../shared/format.js";
import { saveValues } from "../../sheets/files.ts";
import { FormatField, readFormat } from "../../sheets/format-field.tsx";
import { dialog } from "../../ui/dialog.tsx";
import { Status, StatusLine } from "../../ui/job.tsx";
import { toast } from "../../ui/toast.tsx";
import { matching } from "../bulk/selection.ts";
import { AllLinks } from "./all-links.ts";

/** Those of `linklet export`, which `linklet import` reads. */
// biome-ignore format: a table
const COLUMNS: (keyof Link)[] = [
  "code", "shortUrl", "url", "title", "tags", "type", "status", "clicks", "createdAt", "startsAt",
  "expiresAt", "maxVisits", "visits", "hasPassword", "confirm", "forwardQuery", "campaign",
  "externalId", "firstClickAt", "lastClickAt", "lastVisitAt", "updatedAt", "revision", "owner",
  "domain", "disabled", "locked", "ownerName", "expiredUrl", "rules", "direct",
  "card", "forwardPath", "redirectStatus",
];

function cell(link: Link, column: keyof Link): unknown {
  if (column === "rules") return link.rules.length > 0 ? JSON.stringify(link.rules) : "";
  if (column === "card") return link.card ? JSON.stringify(link.card) : "";
  return column === "tags" ? link.tags.join(", ") : link[column];
}

/** Saves every link that matches, or nothing: a part of the list would pass for the whole. */
export async function exportLinks(filter: LinkFilter): Promise<void> {
  const status = new Status();
  const job = new AllLinks(filter);
  const saved = await dialog({
    title: "Export links",
    submit: "Download",
    async action(values, signal) {
      await status.follow(job, signal, ({ done }) => `Reading… ${count(done, "link")} so far.`);
      if (signal.aborted) return false;
      await saveValues(
        [COLUMNS, ...job.links.map((link) => COLUMNS.map((column) => cell(link, column)))],
        "links",
        readFormat(values),
      );
      return true;
    },
    body: (
      <>
        <p>
          A row for every link that matches, shown or not. The file holds live links, so guard it as
          you would them.
        </p>
        {matching(filter).notes.map((note) => (
          <p key={note} class="muted">
            {note}
          </p>
        ))}
        <FormatField />
        <StatusLine status={status} />
      </>
    ),
  });
  if (job.started)
    toast(
      saved ? `Saved ${count(job.done, "link")}.` : "The export did not end, so nothing was saved.",
    );
}
