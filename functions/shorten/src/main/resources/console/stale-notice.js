import { h } from "./dom.js";
import { moment } from "./format.js";

const MINUTE = 60_000;

let latest = 0;

/** Stays until it is closed, since a link that was just revoked may still open. */
export function showStaleNotice(until) {
  latest = Math.max(latest, Math.ceil(Date.parse(until) / MINUTE) * MINUTE);
  const box = document.querySelector(".stale");
  box.replaceChildren(
    h(
      "p",
      `The change is saved, but the cache did not take it, so visitors may still reach the old target until ${moment(latest)}.`,
    ),
    h("button.quiet", { onclick: () => box.replaceChildren() }, "Close"),
  );
}
