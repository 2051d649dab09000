import type { ComponentChildren } from "preact";
import { count, number } from "../../shared/format.js";
import { linkAddress } from "../../shared/link-paths.js";
import { Button } from "../../ui/buttons.tsx";
import { jobDialog } from "../../ui/job.tsx";
import { EachLinkRun, type LinkJob, type Refused } from "./runs.ts";
import { undo } from "./undo.ts";

const REFUSALS_SHOWN = 100;

export const Notes = ({ notes }: { notes: string[] }) => (
  <>
    {notes.map((note) => (
      <p key={note} class="muted change">
        {note}
      </p>
    ))}
  </>
);

export const Refusals = ({ heading, refused }: { heading: string; refused: Refused[] }) =>
  refused.length === 0 ? null : (
    <div>
      <p class="warning">
        {count(refused.length, "link")} {heading}:
      </p>
      <ul class="failures">
        {refused.slice(0, REFUSALS_SHOWN).map((link) => (
          <li key={linkAddress(link)}>
            <a class="name" href={linkAddress(link)}>
              /{link.code}
            </a>{" "}
            {link.reason}
          </li>
        ))}
        {refused.length > REFUSALS_SHOWN && (
          <li class="muted">and {number(refused.length - REFUSALS_SHOWN)} more</li>
        )}
      </ul>
    </div>
  );

/** How far a job got. `done` is what it did, such as "Tagged". */
export function account(done: string, job: LinkJob): string {
  const unchanged = job.done - job.changed - job.refused.length;
  const sentences = [
    `${done} ${count(job.changed, "link")}.`,
    unchanged > 0 && `${count(unchanged, "link")} needed no change.`,
    !job.finished && "Stopped before the end; repeat the change to finish it.",
    job.uncertain && "A reply was lost, so more links may have changed than are counted here.",
  ];
  return sentences.filter(Boolean).join(" ");
}

interface UndoOffer {
  /** Gets the report of the undo. */
  onReport: (report: ComponentChildren) => void;
  /** What else is taken back first, and a sentence that says so. */
  first?: { action: () => Promise<unknown>; note: string };
}

async function undoAll({ changes }: LinkJob, { onReport, first }: UndoOffer): Promise<void> {
  const job = new EachLinkRun(changes, undo);
  const links = count(changes.length, "link");
  const body = (
    <Notes
      notes={[
        "Each link goes back to what it was, unless it has been changed again since.",
        ...(first ? [first.note] : []),
      ]}
    />
  );
  if (
    await jobDialog({
      title: `Undo the change to ${links}?`,
      submit: `Put back ${links}`,
      body,
      job,
      total: changes.length,
      prepare: first?.action,
    })
  )
    onReport(<Report done="Put back" job={job} />);
}

interface ReportProps {
  done: string;
  job: LinkJob;
  notes?: string[];
  undo?: UndoOffer;
}

export const Report = ({ done, job, notes = [], undo: offer }: ReportProps) => (
  <div class="card">
    <p>{account(done, job)}</p>
    <Notes notes={notes} />
    <Refusals heading="failed" refused={job.refused} />
    {offer && job.changes.length > 0 && (
      <Button class="undo" label="Undo" action={() => undoAll(job, offer)} />
    )}
  </div>
);
