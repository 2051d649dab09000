import { LinkSearch } from "../links/list/link-search.ts";
import { empty, h, load } from "../plain/dom.js";
import { input, select } from "../plain/forms.js";
import { pagedList } from "../plain/paged-list.js";
import { count, moment, withoutScheme } from "../shared/format.js";
import { linkAddress } from "../shared/link-paths.js";

const LAG = "A click can take a few minutes to show.";
const UNLISTED = "Deleted links and other keys' secret links are not listed.";
const GROUPS = {
  clicked: {
    label: "Clicked",
    clicked: "true",
    none: ["No link that is listed has a click", `${LAG} ${UNLISTED}`],
  },
  unclicked: {
    label: "Not clicked",
    clicked: "false",
    none: ["No link that is listed is without a click", UNLISTED],
  },
  all: {
    label: "Everyone",
    none: ["No links", UNLISTED],
  },
};

function row(link) {
  const shortUrl = withoutScheme(link.shortUrl);
  return h(
    "li",
    h(
      "div.about",
      h(
        "div.row",
        h("a.name.clip", { href: linkAddress(link, { id: link.id }) }, link.externalId ?? shortUrl),
        h(`span.badge.${link.status}`, link.status),
      ),
      h("p.muted.clip", shortUrl),
    ),
    h(
      "div.totals",
      h("strong", count(link.clicks, "click")),
      link.firstClickAt && h("span.muted", `First ${moment(link.firstClickAt)}`),
      link.clicks > 1 && link.lastClickAt && h("span.muted", `Last ${moment(link.lastClickAt)}`),
    ),
  );
}

/** An id finds its recipient in any group. */
function results(campaign, group, externalId) {
  const { clicked, none } = externalId
    ? { none: ["Nobody has this id", "Give the whole id, as the list has it."] }
    : GROUPS[group];
  return pagedList(new LinkSearch({ campaign, clicked, externalId }), row, empty(...none));
}

/** Who clicked and who did not. `save` gets each choice, and `saved` has the last. */
export function campaignRecipients(campaign, saved, save) {
  const body = h("div.campaign-rows");
  const groups = Object.entries(GROUPS).map(([value, { label }]) => [value, label]);
  const group = select("show", groups, { "aria-label": "Show", onchange: choose });
  const id = input("id", {
    type: "search",
    placeholder: "Find an id",
    "aria-label": "Find an id",
    value: saved.id,
    oninput: choose,
  });
  let pause;

  function refresh() {
    group.disabled = id.value.trim() !== "";
    load(body, () => results(campaign, group.value, id.value.trim()));
  }
  function choose() {
    save({ show: group.value, id: id.value });
    clearTimeout(pause);
    pause = setTimeout(refresh, 250);
  }

  if (Object.hasOwn(GROUPS, saved.show)) group.value = saved.show;
  refresh();
  return h(
    "section.stack",
    h("div.heading", h("h2", "Who clicked"), h("div.range.campaign-range", group, id)),
    h("div.card.flush", body),
  );
}
