import { isAdmin, json, mayChange, request } from "./api.js";
import { dialog } from "./dialog.js";
import { h, load, toast } from "./dom.js";
import { moment } from "./format.js";
import { isFuture } from "./lifetime.js";
import { ifUnchanged } from "./link-dialogs.js";
import { linkPath } from "./link-paths.js";
import { describeConditions } from "./rules.js";

const plain = (value) => String(value ?? "") || "none";
const time = (value) => (value ? moment(value) : "none");
const flag = (value) => (value ? "yes" : "no");

/** Each field that a change can touch, with its label and how its value reads. */
const FIELDS = {
  url: ["Target", plain],
  rules: [
    "Rules",
    (rules) => plain(rules.map((rule) => `${describeConditions(rule)} to ${rule.url}`).join("; ")),
  ],
  expiredUrl: ["Once ended", plain],
  type: ["Type", plain],
  startsAt: ["Start", time],
  expiresAt: ["Expiry", time],
  maxVisits: ["Visit limit", plain],
  hasPassword: ["Password", flag],
  confirm: ["Always a button first", flag],
  direct: ["Browsers go straight through", flag],
  forwardQuery: ["Passes the query on", flag],
  title: ["Title", plain],
  tags: ["Tags", (tags) => plain(tags.join(", "))],
  disabled: ["Disabled", flag],
  locked: ["Locked", flag],
  owner: ["Owner", (id, link) => plain(link.ownerName ?? id)],
};

/** Fields that a restore leaves as they are. */
const KEPT = ["locked", "owner"];

function differences(before, after, except = []) {
  const changed = Object.entries(FIELDS).filter(
    ([name]) =>
      !except.includes(name) && JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
  return changed.map(([name, [label, show]]) =>
    h("p.change", `${label}: ${show(before[name], before)} → ${show(after[name], after)}`),
  );
}

function restoreDialog(current, { revision, at, link }) {
  return dialog(
    `Go back to ${moment(at)}?`,
    h("button.primary", "Restore"),
    () => json(linkPath(current, "/restore"), ifUnchanged(current, "POST", { revision })),
    ...differences(current, link, KEPT),
    link.expiresAt &&
      !isFuture(link.expiresAt) &&
      h("p.warning", "That expiry has passed, so the link will need renewing."),
    h("p.muted", "The password goes back too. Spent visits stay spent."),
  );
}

function entry(revision, earlier, current, onRestore) {
  async function onclick() {
    if (!(await restoreDialog(current, revision))) return;
    toast("Restored");
    onRestore();
  }
  const { action, at, by, byName, link } = revision;
  const who = byName ?? by;
  const restorable =
    link.id === current.id &&
    action !== "deleted" &&
    revision.revision !== current.revision &&
    mayChange(current);
  return h(
    "li",
    h(
      "div.about",
      h("strong", `${action[0].toUpperCase()}${action.slice(1)}`, who && ` by ${who}`),
      h("p.muted", moment(at)),
      earlier ? differences(earlier.link, link) : h("p.change", `Target: ${link.url}`),
    ),
    restorable &&
      h(
        "button.quiet",
        { "aria-label": `Restore the revision of ${moment(at)}`, onclick },
        "Restore",
      ),
  );
}

const eraseDialog = (link) =>
  dialog(
    `Erase the earlier /${link.code}?`,
    h("button.danger", "Erase for good"),
    () => request(linkPath(link), { method: "DELETE", query: { erase: true, id: link.id } }),
    h("p.change", `It led to ${link.url}`),
    h("p.muted", "Its history goes with it, and this cannot be undone. The present link stays."),
  );

function earlierLinkHeading(link, onErase) {
  async function onclick() {
    if (!(await eraseDialog(link))) return;
    toast("Erased");
    onErase();
  }
  const made = moment(link.createdAt);
  return h(
    "li",
    h(
      "div.about",
      h("h3", "An earlier link with this code"),
      h("p.muted", `Made ${made}. It cannot be restored, since its code was taken again.`),
    ),
    isAdmin() && h("button.quiet", { "aria-label": `Erase the link of ${made}`, onclick }, "Erase"),
  );
}

const entries = (revisions, current, onChange) =>
  [...Map.groupBy(revisions, ({ link }) => link.id)].flatMap(([id, own]) => [
    id !== current.id && earlierLinkHeading(own[0].link, onChange),
    ...own.map((revision, n) => entry(revision, own[n + 1], current, onChange)),
  ]);

/** Who changed the link and how, newest first. `onChange` is called after a restore or an erasure. */
export function linkHistory(link, onChange) {
  const body = h("div.card.flush");
  const revisions = [];
  let cursor;
  const showMore = () =>
    load(body, async () => {
      const page = await json(linkPath(link, "/history"), { query: { cursor } });
      revisions.push(...page.revisions);
      cursor = page.next;
      return h(
        "div",
        h("ul.links.history", entries(revisions, link, onChange)),
        cursor && h("button.more", { onclick: showMore }, "Show earlier changes"),
      );
    });
  showMore();
  return h("section.stack", h("h2", "History"), body);
}
