import { isAdmin } from "./api.js";
import { BULK_CHANGES } from "./bulk-changes.js";
import { changeSelection } from "./bulk-dialogs.js";
import { h, toast } from "./dom.js";
import { number } from "./format.js";
import { matchingLinks, pickedLinks } from "./selection.js";

/**
 * The checkboxes of one filter's results, and the bar that acts on them. `onReport` gets the report
 * of each change. `filterProblem` gives the reason, if any, why the filter on the screen may be
 * narrower than this one. Call `update` after a row has come or gone.
 */
export function selectionBar(filter, filterProblem, onReport) {
  const rows = new Map();
  let allMatching = false;

  const shown = () => [...rows.values()].filter(({ box }) => box.isConnected);
  const picked = () => shown().filter(({ box }) => box.checked);

  const all = h("input", { type: "checkbox", onchange: () => tickAll(all.checked, false) });
  const status = h("span.muted", { role: "status" });
  const widen = h("button.quiet", { onclick: selectMatching }, "Select all that match");
  const actions = h(
    "div.row",
    BULK_CHANGES.filter(({ adminsOnly }) => !adminsOnly || isAdmin()).map(actionButton),
  );

  function actionButton(change) {
    async function onclick() {
      const problem = allMatching && filterProblem();
      if (problem) return toast(problem);
      const selection = allMatching
        ? matchingLinks(filter)
        : pickedLinks(picked().map(({ link }) => link));
      const report = await changeSelection(change, selection);
      if (report) onReport(report);
    }
    return h("button", { "aria-label": `${change.verb} selected`, onclick }, change.verb);
  }

  function tickAll(checked, matching) {
    allMatching = matching;
    for (const { box } of shown()) box.checked = checked;
    update();
  }

  function selectMatching() {
    tickAll(true, true);
    all.focus();
  }

  function narrow() {
    allMatching = false;
    update();
  }

  function update() {
    const { length } = picked();
    const some = allMatching || length > 0;
    all.checked = allMatching || (some && length === shown().length);
    all.indeterminate = some && !all.checked;
    const amount = allMatching ? "All that match are" : number(length);
    status.textContent = some ? `${amount} selected` : "";
    // The service refuses an empty filter, so that no slip changes every link.
    widen.hidden = allMatching || Object.keys(filter).length === 0;
    actions.hidden = !some;
  }

  /** A row that is drawn again keeps its tick. */
  function checkbox(link) {
    const box = h("input", {
      type: "checkbox",
      "aria-label": `Select ${link.code}`,
      checked: allMatching || rows.get(link.id)?.box.checked,
      onchange: narrow,
    });
    rows.set(link.id, { link, box });
    return box;
  }

  update();
  const element = h("div.selection", h("label.check", all, "Select shown"), status, widen, actions);
  return { element, checkbox, update, narrow };
}
