import { isAdmin, mayChange, session } from "../api.js";
import { copyButton, empty, h, load, toast } from "../dom.js";
import { count, day, moment, withoutScheme } from "../format.js";
import { badges, linkActions } from "../link-actions.js";
import { linkFilters } from "../link-filters.js";
import { linkAddress, linkName } from "../link-paths.js";
import { LinkSearch } from "../link-search.js";
import { pagedList } from "../paged-list.js";
import { selectionBar } from "../selection-bar.js";

function expiry({ expiresAt, status }) {
  if (status === "used") return "No visits left";
  if (!expiresAt) return "Never expires";
  return `${status === "expired" ? "Expired" : "Expires"} ${moment(expiresAt)}`;
}

function row(link, selection) {
  const element = h(
    "li",
    session.key.scope !== "read" &&
      h(
        "label.check.pick",
        (link.status !== "deleted" || isAdmin()) && mayChange(link) && selection.checkbox(link),
      ),
    h(
      "div.about",
      h("div.row", h("a.name.clip", { href: linkAddress(link) }, linkName(link)), badges(link)),
      h("p.muted.clip", link.title && h("span.title", link.title), withoutScheme(link.url)),
      h("p.muted.expiry", expiry(link)),
      link.owner && h("p.muted.clip.owner", `Owner: ${link.ownerName ?? link.owner}`),
    ),
    h(
      "div.figures",
      h("strong", count(link.clicks, "click")),
      h("span.muted", `Made ${day(link.createdAt)}`),
    ),
    h(
      "div.tools",
      copyButton(link.shortUrl, "button.quiet"),
      linkActions(link, "button.quiet", { onChange, onDelete, onUndo }),
    ),
  );

  function onChange(changed) {
    const next = row(changed, selection);
    element.replaceWith(next);
    next.querySelector("a").focus();
  }
  let list;
  function onUndo(restored) {
    list.prepend(row(restored, selection));
  }
  function onDelete() {
    list = element.parentElement;
    (element.nextElementSibling ?? element.previousElementSibling)?.querySelector("a").focus();
    element.remove();
  }
  return element;
}

function results(filter, selection) {
  const none =
    Object.keys(filter).length > 0
      ? empty("No links match", "Try other words, or clear a filter.")
      : empty("No links yet", "Links show up here as they are made.");
  return pagedList(new LinkSearch(filter), (link) => row(link, selection), none);
}

export function linkList() {
  const body = h("div");
  const outcome = h("div", { role: "status", tabindex: -1 });
  const filters = linkFilters(() => {
    outcome.replaceChildren();
    refresh();
  });
  let selection;

  function refresh() {
    load(body, async () => {
      const filter = filters.values();
      const bar = selectionBar(filter, () => filters.problem(filter), showReport);
      selection = bar;
      const list = await results(filter, bar);
      new MutationObserver(bar.update).observe(list.querySelector("ul"), { childList: true });
      return h("div", bar.element, list);
    });
  }
  function showReport(report) {
    if (!outcome.isConnected) return toast(report.firstChild.textContent);
    outcome.replaceChildren(report);
    outcome.focus();
    refresh();
  }
  // A new link can take a moment to reach the service's list, so it is added here.
  function prepend(link) {
    selection.narrow();
    body.querySelector("ul")?.prepend(row(link, selection));
  }
  refresh();
  return {
    element: h(
      "section.stack",
      h("h2", "Links"),
      filters.element,
      outcome,
      h("div.card.flush", body),
    ),
    prepend,
  };
}
