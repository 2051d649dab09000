import { session } from "../plain/api.js";
import { h } from "../plain/dom.js";

export const mayWrite = () => session.key.scope !== "read";

export const mayDelete = ({ owner }) =>
  session.key.scope !== "write" ? mayWrite() : !owner || owner === session.key.id;

export const backToCampaigns = () => h("a.back", { href: "#/campaigns" }, "← All campaigns");

/** Both counts come from the logs, where a click can arrive before its link does. */
export const clickRate = ({ links, linksClicked }) =>
  links === 0
    ? "–"
    : Math.min(1, linksClicked / links).toLocaleString([], {
        style: "percent",
        maximumFractionDigits: 1,
      });
