import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { failureOf } from "../../api/failure.ts";
import { count, number } from "../../shared/format.js";
import { whileInView } from "../../shared/retry.js";
import { useObserved } from "../../ui/observable.ts";
import { toast } from "../../ui/toast.tsx";
import { FailedRows } from "../list/preview.tsx";
import { MergeFileButtons, mergeFile } from "../merge-file.tsx";
import type { LinkRun } from "./link-run.ts";

/** One stretch of a run, from a start to its end or a stop. */
interface Stretch {
  control: AbortController;
  began: number;
  doneBefore: number;
  /** Why it ended early. */
  ended?: string;
}

function timeLeft(run: LinkRun, { began, doneBefore }: Stretch): string {
  if (run.done === doneBefore) return "";
  const seconds = Math.ceil(
    ((run.recipients.length - run.done) * (performance.now() - began)) /
      (run.done - doneBefore) /
      1000,
  );
  return `About ${seconds > 90 ? count(Math.round(seconds / 60), "minute") : count(seconds, "second")} left.`;
}

function note(run: LinkRun, stretch?: Stretch): string {
  if (run.finished)
    return "The merge file is your list with each row's short URL. The campaign's page gives it again.";
  if (stretch?.ended)
    return `${stretch.ended} The links that were made stay${run.unanswered > 0 ? `, and ${count(run.unanswered, "more row")} may have got theirs` : ""}.`;
  if (run.serviceIsBusy) return "The service is busy. Trying again…";
  return `${stretch ? timeLeft(run, stretch) : ""} Keep this page open.`;
}

function title(
  { finished, made, present, shared: { campaign } }: LinkRun,
  stretch?: Stretch,
): string {
  if (finished)
    return made + present > 0 ? `The links of ${campaign} are ready` : "No row got a link";
  return stretch?.ended ? `${campaign} is not finished` : `Making the links of ${campaign}`;
}

const Figure = ({ value, name }: { value: number; name: string }) => (
  <div class="figure">
    <strong>{number(value)}</strong>
    <span class="muted">{name}</span>
  </div>
);

/** Makes the links, shows how far it is, and then offers the merge file. */
export function RunProgress({ run, onBack }: { run: LinkRun; onBack: () => void }) {
  const {
    finished,
    done,
    recipients,
    shared: { campaign },
  } = useObserved(run);
  const [stretch, setStretch] = useState<Stretch>();
  const heading = useRef<HTMLHeadingElement>(null);
  const file = useMemo(() => finished && mergeFile(campaign, run.sheet, recipients), [finished]);

  async function go(): Promise<void> {
    const control: AbortController = whileInView();
    const started = { control, began: performance.now(), doneBefore: run.done };
    addEventListener("beforeunload", (event) => event.preventDefault(), control);
    setStretch(started);
    const ended = await run.run(control.signal).then(
      () => "Stopped.",
      (thrown) => failureOf(thrown).message,
    );
    control.abort();
    setStretch({ ...started, ended });
    if (!run.finished && !location.hash.startsWith("#/new-campaign"))
      toast(
        `Stopped after ${count(run.done, "row")}. Choose the list again to finish ${campaign}.`,
      );
  }

  useLayoutEffect(() => void go(), [run]);
  useLayoutEffect(() => heading.current?.focus(), [finished, stretch?.ended]);

  return (
    <section class="card stack">
      <h1 tabIndex={-1} ref={heading}>
        {title(run, stretch)}
      </h1>
      <progress max={recipients.length} value={done} aria-label="Rows done" />
      <p class="muted" role="status">
        {number(done)} of {count(recipients.length, "row")} done. {note(run, stretch)}
      </p>
      <div class="figure-row">
        <Figure value={run.made} name="Made" />
        <Figure value={run.present} name="Already there" />
        <Figure value={run.failed} name="Failed" />
      </div>
      {finished && <FailedRows recipients={recipients} />}
      <div class="row campaign-actions">
        {file && <MergeFileButtons file={file} />}
        {finished && (
          <a class="button" href={`#/campaigns/${campaign}`}>
            Open the campaign
          </a>
        )}
        {!finished && (
          <button
            type="button"
            class={stretch?.ended && "primary"}
            onClick={stretch?.ended ? go : () => stretch?.control.abort()}
          >
            {stretch?.ended ? "Continue" : "Stop"}
          </button>
        )}
        {stretch?.ended && (
          <button type="button" onClick={onBack}>
            Back to the form
          </button>
        )}
      </div>
    </section>
  );
}
