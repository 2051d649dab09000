import { figure, h, toast } from "../plain/dom.js";
import { downloadCsv, needsGuard } from "../shared/csv.js";
import { count, number } from "../shared/format.js";
import { whileInView } from "../shared/retry.js";
import { isWaiting, makeLinks } from "./campaign-batches.js";
import { mergeRows } from "./campaign-files.js";
import { failedRows } from "./recipient-preview.js";

function timeLeft(rowsLeft, rowsDone, milliseconds) {
  const seconds = Math.ceil((rowsLeft * milliseconds) / rowsDone / 1000);
  return `About ${seconds > 90 ? count(Math.round(seconds / 60), "minute") : count(seconds, "second")} left.`;
}

const guardNotice = (cells) =>
  h(
    "p.warning",
    `The merge file has an apostrophe before ${count(cells, "cell")} that a spreadsheet would run as a formula. For a mail or SMS tool, download it unchanged.`,
  );

/** Makes the recipients' links, shows how far it is, and then offers the merge file. */
export function campaignProgress({ sheet, format, recipients }, options, onBack) {
  const heading = h("h1", { tabindex: -1 });
  const bar = h("progress", { max: recipients.length, "aria-label": "Rows done" });
  const status = h("p.muted", { role: "status" });
  const figures = h("div.figure-row");
  const actions = h("div.row.campaign-actions");
  const failures = h("div");
  const back = h("button", { onclick: onBack }, "Back to the form");
  const total = (test) => recipients.filter(test).length;

  function draw(note) {
    const done = recipients.length - total(isWaiting);
    bar.value = done;
    status.textContent = `${number(done)} of ${count(recipients.length, "row")} done. ${note}`;
    figures.replaceChildren(
      figure(
        total(({ isNew }) => isNew),
        "Made",
      ),
      figure(
        total(({ isNew }) => isNew === false),
        "Already there",
      ),
      figure(
        total(({ error }) => error),
        "Failed",
      ),
    );
  }

  function enter(title, note, ...buttons) {
    heading.textContent = title;
    draw(note);
    actions.replaceChildren(...buttons);
    heading.focus();
  }

  function finish() {
    const rows = mergeRows(sheet.header, recipients);
    const save = (unchanged) => () =>
      downloadCsv(rows, `${options.campaign}-merge.csv`, { ...format, unchanged }).catch((error) =>
        toast(error.message),
      );
    const guarded = rows.flat().filter(needsGuard).length;
    const anyLink = recipients.some(({ shortUrl }) => shortUrl);
    enter(
      anyLink ? `The links of ${options.campaign} are ready` : "No row got a link",
      "The merge file is your list with each row's short URL. To get it again later, send the same list again.",
      h("button.primary", { onclick: save(false) }, "Download merge file"),
      guarded > 0 ? h("button", { onclick: save(true) }, "Download it unchanged") : "",
      anyLink
        ? h("a.button", { href: `#/campaigns/${options.campaign}` }, "Open the campaign")
        : "",
      back,
    );
    failures.replaceChildren(failedRows(recipients) ?? "", guarded > 0 ? guardNotice(guarded) : "");
  }

  async function run() {
    const running = whileInView();
    const { signal } = running;
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    const stop = h("button", { onclick: () => running.abort() }, "Stop");
    enter(`Making the links of ${options.campaign}`, "Keep this page open.", stop);
    const onWait = () => draw("The service is busy. Trying again…");
    const start = performance.now();
    let sent = 0;
    try {
      for await (const rows of makeLinks(recipients, options, { signal, onWait })) {
        sent += rows;
        draw(`${timeLeft(total(isWaiting), sent, performance.now() - start)} Keep this page open.`);
      }
      finish();
    } catch (error) {
      const reason = signal.aborted ? "The links that were made stay." : error.message;
      enter(
        `${options.campaign} is not finished`,
        reason,
        h("button.primary", { onclick: run }, "Continue"),
        back,
      );
      if (!heading.isConnected)
        toast(`Stopped. Send the same list again to finish ${options.campaign}.`);
    } finally {
      running.abort();
    }
  }

  return {
    element: h("section.card.stack", heading, bar, status, figures, failures, actions),
    run,
  };
}
