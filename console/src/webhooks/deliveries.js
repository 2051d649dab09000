import { json } from "../plain/api.js";
import { h, load } from "../plain/dom.js";
import { count, moment } from "../shared/format.js";

const SHOWN = 20;
const POLL_MS = 2000;
const BADGES = { delivered: "active", pending: "scheduled", failed: "expired" };

const row = ({ type, at, status, attempts, error, nextAttemptAt }) =>
  h(
    "li",
    h("div.row", h("strong", type), h(`span.badge.${BADGES[status]}`, status)),
    h(
      "p.muted.change",
      [
        moment(at),
        count(attempts, "attempt"),
        error,
        nextAttemptAt && `next try ${moment(nextAttemptAt)}`,
      ]
        .filter(Boolean)
        .join(" · "),
    ),
  );

/** A webhook's recent deliveries, read again while one of them is pending. */
export function deliveries(webhook) {
  const element = h("div");
  let poll;
  function refresh() {
    clearTimeout(poll);
    return load(element, async () => {
      const answer = await json(`webhooks/${webhook.id}/deliveries`, { query: { limit: SHOWN } });
      if (answer.deliveries.some(({ status }) => status === "pending"))
        poll = setTimeout(() => element.isConnected && refresh(), POLL_MS);
      return answer.deliveries.length === 0
        ? h("p.muted", "No deliveries in the last week.")
        : h("ul.deliveries", answer.deliveries.map(row));
    });
  }
  refresh();
  return { element, refresh };
}
