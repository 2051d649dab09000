import { h } from "../plain/dom.js";
import { number } from "../shared/format.js";

const BREAKDOWNS = {
  referrers: "Referrers",
  countries: "Countries",
  devices: "Devices",
  browsers: "Browsers",
  systems: "Systems",
  rules: "Rules",
};
const regions = new Intl.DisplayNames([], { type: "region" });

function breakdown(key, counts, total) {
  const row = ([name, clicks]) => {
    const item = h(
      "li",
      h(
        "span.clip",
        { title: name },
        key === "countries" && /^[A-Z]{2}$/.test(name) ? regions.of(name) : name,
      ),
      h("strong", number(clicks)),
    );
    item.style.setProperty("--share", `${(100 * clicks) / total}%`);
    return item;
  };
  const rows = Object.entries(counts).sort(([, a], [, b]) => b - a);
  return h(
    "section.card.stack",
    h("h3", BREAKDOWNS[key]),
    h("ul.bars", { tabindex: 0, "aria-label": BREAKDOWNS[key] }, rows.map(row)),
  );
}

/** A card for each breakdown of the statistics. Rules show if `hasRules`, or if one got a click. */
export function breakdowns(stats, hasRules = false) {
  const showRules = hasRules || stats.rules.default !== stats.clicks;
  const keys = Object.keys(BREAKDOWNS).filter((key) => key !== "rules" || showRules);
  return (
    stats.clicks > 0 &&
    h(
      "div.cards",
      keys.map((key) => breakdown(key, stats[key], stats.clicks)),
    )
  );
}
