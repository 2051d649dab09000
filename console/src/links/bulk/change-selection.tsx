import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { count } from "../../shared/format.js";
import { dialog } from "../../ui/dialog.tsx";
import { useFormValues } from "../../ui/form.tsx";
import { jobDialog, Status, StatusLine } from "../../ui/job.tsx";
import { toast } from "../../ui/toast.tsx";
import type { BulkChange } from "./changes.tsx";
import type { Plan } from "./plan.ts";
import { watchRecipe } from "./recipe-undo.ts";
import { account, Notes, Refusals, Report } from "./report.tsx";
import type { Selection } from "./selection.ts";

function Fields({ change }: { change: BulkChange }) {
  const element = useRef<HTMLDivElement>(null);
  const values = useFormValues(element);
  return (
    <div class="stack" ref={element}>
      {change.fields?.(values)}
    </div>
  );
}

function requireSomethingToDo({ total, changing, refused: [first] }: Plan, notes: string[]): void {
  if (total === 0) throw new Error(["No link matches.", ...notes].join(" "));
  if (changing === 0)
    throw new Error(
      first
        ? `No link can be changed. /${first.code}: ${first.reason}`
        : "No link needs this change.",
    );
}

/** Asks for the change's values, and finds out what it would do. */
function planDialog(change: BulkChange, selection: Selection) {
  const status = new Status();
  return dialog({
    title: `${change.verb} ${selection.description}`,
    submit: "Continue",
    atOnce: !change.fields,
    async action(values, signal) {
      try {
        const plan = await change.plan({ values, selection, signal, status });
        if (signal.aborted) return undefined;
        requireSomethingToDo(plan, selection.notes);
        return plan;
      } finally {
        status.set("");
      }
    },
    body: (
      <>
        <Fields change={change} />
        <StatusLine status={status} />
      </>
    ),
  });
}

/** Takes a change through its dialogs, and reports on it unless nothing was sent. */
export async function changeSelection(
  change: BulkChange,
  selection: Selection,
  onReport: (report: ComponentChildren) => void,
): Promise<void> {
  const view = location.hash;
  const plan = await planDialog(change, selection);
  if (!plan) return;
  const { job, total, effects, example } = plan;
  let recipeUndo: Awaited<ReturnType<typeof watchRecipe>> | undefined;
  const prepare = async () => {
    if (selection.campaign) recipeUndo = await watchRecipe(selection.campaign);
  };
  const submit = `${change.verb} ${count(plan.changing, "link")}`;
  const body = (
    <>
      {effects.map((effect) => effect && <p key={effect}>{effect}</p>)}
      {example && (
        <p class="change example">
          One target, before: {example.before}
          <br />
          And after: {example.after}
        </p>
      )}
      <Notes notes={selection.notes} />
      <Refusals heading="will be refused" refused={plan.refused} />
    </>
  );
  if (
    !(await jobDialog({
      title: `${submit}?`,
      submit,
      dangerous: change.dangerous,
      body,
      job,
      total,
      prepare,
    }))
  )
    return;
  // Leaving the list stops the job, and takes the report's place away.
  if (location.hash !== view) toast(account(change.done, job));
  onReport(
    <Report
      done={change.done}
      job={job}
      notes={selection.notes}
      undo={change.final ? undefined : { onReport, first: await recipeUndo?.() }}
    />,
  );
}
