import { isAdmin, json, mayChange } from "./api.js";
import { h, toast } from "./dom.js";
import { count } from "./format.js";
import { deleteDialog, editDialog, ownerDialog, renewDialog, rulesDialog } from "./link-dialogs.js";
import { linkPath } from "./link-paths.js";

/** What to say for each status that means that the page shows a link as it no longer is. */
const OUTDATED = {
  404: "This link has been deleted, so nothing was saved.",
  412: "This link has changed since the page showed it, so nothing was done. Cancel to see it as it is now.",
};

async function restore(link, onRestored) {
  try {
    onRestored(await json(linkPath(link, "/restore"), { method: "POST" }));
    toast("Restored");
  } catch (error) {
    toast(error.message);
  }
}

/**
 * The buttons that this key may use on a link; with `all`, also those that a list has no room for.
 * `onUndo` gets the link back after a delete.
 */
export function linkActions(link, selector, { onChange, onDelete, onUndo, all }) {
  const reload = () =>
    json(linkPath(link)).then(onChange, (error) =>
      error.status === 404 ? onDelete() : toast(error.message),
    );

  /** `open` takes the link and a wrapper for its dialog's action, and gives the dialog's result. */
  function button(label, open, done, notice) {
    async function onclick() {
      let outdated = false;
      const attempt = (action) => async (form) => {
        try {
          return await action(form);
        } catch (error) {
          if (!OUTDATED[error.status]) throw error;
          outdated = true;
          throw new Error(OUTDATED[error.status]);
        }
      };
      const result = await open(link, attempt);
      if (result) {
        toast(
          notice,
          result.restorable
            ? h("button", { onclick: () => restore(link, onUndo) }, "Undo")
            : undefined,
        );
        done(result);
      } else if (outdated) await reload();
    }
    return h(selector, { "aria-label": `${label} ${link.code}`, onclick }, label);
  }
  if (!mayChange(link)) return [];
  if (link.status === "deleted")
    return [
      h(
        selector,
        { "aria-label": `Restore ${link.code}`, onclick: () => restore(link, onChange) },
        "Restore",
      ),
    ];
  return [
    button("Edit", editDialog, onChange, "Saved"),
    link.expiresAt && link.status !== "used" && button("Renew", renewDialog, onChange, "Renewed"),
    all && button("Rules", rulesDialog, onChange, "Saved"),
    all && isAdmin() && button("Owner", ownerDialog, onChange, "Saved"),
    button("Delete", deleteDialog, onDelete, "Deleted"),
  ];
}

/** A link's status, and what else sets it apart. */
export const badges = (link) => [
  h(`span.badge.${link.status}`, link.status),
  link.type !== "normal" && h("span.badge", link.type),
  link.maxVisits && h("span.badge", `${link.visits} of ${link.maxVisits} visits`),
  link.hasPassword && h("span.badge", "password"),
  link.rules.length > 0 && h("span.badge", count(link.rules.length, "rule")),
  link.locked && h("span.badge", "locked"),
  ...link.tags.map((tag) => h("span.badge.tag", tag)),
];
