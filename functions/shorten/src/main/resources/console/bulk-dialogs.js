import { BulkRun } from "./bulk.js";
import { dialog } from "./dialog.js";
import { h } from "./dom.js";
import { problemError } from "./errors.js";
import { count, number } from "./format.js";
import { watch } from "./forms.js";
import { readLink } from "./link-fields.js";
import { linkAddress } from "./link-paths.js";

const FAILURES_SHOWN = 100;

const reason = ({ error }) => problemError(error.status, error).message;

function failureList(heading, failures) {
  if (failures.length === 0) return null;
  const item = (failure) =>
    h("li", h("a.name", { href: linkAddress(failure) }, `/${failure.code}`), " ", reason(failure));
  const rest = failures.length - FAILURES_SHOWN;
  return h(
    "div",
    h("p.warning", `${count(failures.length, "link")} ${heading}:`),
    h(
      "ul.failures",
      failures.slice(0, FAILURES_SHOWN).map(item),
      rest > 0 && h("li.muted", `and ${number(rest)} more`),
    ),
  );
}

/** Aborts when the dialog that holds `element` closes. */
function closeSignal(element) {
  const controller = new AbortController();
  element.closest("dialog").addEventListener("close", () => controller.abort());
  return controller.signal;
}

/** Asks for the change's values and tries it in a dry run. Resolves to the plan, with that `trial`. */
function planDialog(change, selection) {
  const status = h("p.hint", { role: "status" });
  function show(text) {
    status.textContent = text || "";
  }

  async function tryOut(form) {
    const signal = closeSignal(form);
    show("Counting…");
    try {
      const own = await change.plan(readLink(form), selection, { signal, show });
      const plan = { filters: selection.filters(), notes: selection.notes(), ...own };
      const trial = await new BulkRun(plan.filters, { ...plan.request, dryRun: true }).run({
        signal,
        onProgress: ({ matched }) => show(`Counting… ${count(matched, "link")} so far.`),
      });
      if (signal.aborted) return undefined;
      if (trial.matched === 0) throw new Error(["No link matches.", ...plan.notes].join(" "));
      if (trial.matched === trial.failures.length)
        throw new Error(
          `No link can be changed. /${trial.failures[0].code}: ${reason(trial.failures[0])}`,
        );
      return { ...plan, trial };
    } finally {
      show();
    }
  }
  const fields = change.fields();
  const title = `${change.verb} ${selection.describe()}`;
  const result = dialog(title, h("button.primary", "Continue"), tryOut, ...fields, status);
  const form = status.closest("form");
  watch(form, () => show(change.adapt?.(form.elements, readLink(form))));
  if (fields.length === 0) form.requestSubmit();
  return result;
}

/** Shows the count, and carries out `run` once it is confirmed. Cancel stops it after its present call. */
function runDialog(change, { effects, notes, trial }, run) {
  const action = `${change.verb} ${count(trial.matched - trial.failures.length, "link")}`;
  const bar = h("progress", { max: trial.matched, value: 0, "aria-label": "Progress" });
  const status = h("p.hint", { role: "status" });
  const progress = h("div", { hidden: true }, bar, status);

  function onProgress() {
    progress.hidden = false;
    bar.value = run.matched;
    status.textContent = `${number(run.matched)} of ${number(trial.matched)} done. Cancel stops the rest.`;
  }
  function carryOut(form) {
    onProgress();
    return run.run({ signal: closeSignal(form), onProgress });
  }
  return dialog(
    `${action}?`,
    h(change.dangerous ? "button.danger" : "button.primary", action),
    carryOut,
    ...effects.filter(Boolean).map((effect) => h("p", effect)),
    ...notes.map((note) => h("p.muted.change", note)),
    failureList("will be refused", trial.failures),
    progress,
  );
}

function report(change, { notes }, run) {
  const unchanged = run.matched - run.changed - run.failures.length;
  const sentences = [
    `${change.done} ${count(run.changed, "link")}.`,
    unchanged > 0 && `${count(unchanged, "link")} needed no change.`,
    !run.finished && "Stopped before the end; repeat the change to finish it.",
  ];
  return h(
    "div.card",
    h("p", sentences.filter(Boolean).join(" ")),
    notes.map((note) => h("p.muted.change", note)),
    failureList("failed", run.failures),
  );
}

/** Takes one of BULK_CHANGES through its dialogs. Resolves to a report, unless nothing was sent. */
export async function changeSelection(change, selection) {
  const plan = await planDialog(change, selection);
  if (!plan) return undefined;
  const run = new BulkRun(plan.filters, plan.request);
  await runDialog(change, plan, run);
  return run.started ? report(change, plan, run) : undefined;
}
