import { caller, session } from "../plain/api.js";
import { h } from "../plain/dom.js";

export const mayWrite = () => session.role !== "read";

export const mayDelete = ({ owner }) =>
  session.role !== "write" ? mayWrite() : !owner || owner === caller().id;

export const backToCampaigns = () => h("a.back", { href: "#/campaigns" }, "← All campaigns");

/** Of the links that it has; once all are gone, of those that it had. */
export const clickRate = ({ links, linksClicked, liveLinks, liveLinksClicked }) =>
  links === 0
    ? "–"
    : Math.min(
        1,
        liveLinks > 0 ? liveLinksClicked / liveLinks : linksClicked / links,
      ).toLocaleString([], {
        style: "percent",
        maximumFractionDigits: 1,
      });
