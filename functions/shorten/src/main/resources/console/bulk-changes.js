import { filtersFor } from "./bulk.js";
import { fieldError } from "./errors.js";
import { count, moment } from "./format.js";
import { field, input, select, showField } from "./forms.js";
import { adaptLifetime, expiry, isFuture, lifetimeBody, lifetimeFields } from "./lifetime.js";

/*
 * What can be done to a selection. Each change has:
 * - `verb` and `done`, its name before and after;
 * - `fields()`, and `adapt(controls, values)`, which may give a sentence to show under them;
 * - `plan(values, selection, progress)`, which gives the `request` for /bulk, its `effects` as
 *   sentences, and `filters` if it is for only some of the selection.
 */

const splitTags = (text) =>
  (text ?? "")
    .split(",")
    .map((tag) => tag.trim())
    .filter(Boolean);

const tag = {
  verb: "Tag",
  done: "Tagged",
  fields: () => [
    field("Add tags", input("addTags", { placeholder: "promo, spring" }), "addTags tags"),
    field("Remove tags", input("removeTags")),
  ],
  plan(values) {
    const addTags = splitTags(values.addTags);
    const removeTags = splitTags(values.removeTags);
    if (addTags.length + removeTags.length === 0)
      throw fieldError("addTags", "Type a tag to add or to remove.");
    return {
      request: { change: { addTags, removeTags } },
      effects: [
        addTags.length > 0 && `Adds: ${addTags.join(", ")}`,
        removeTags.length > 0 && `Removes: ${removeTags.join(", ")}`,
      ],
    };
  },
};

const PARTS = [
  ["start", "The start, keeping each link's rest"],
  ["whole", "The whole target"],
];

const retarget = {
  verb: "Retarget",
  done: "Retargeted",
  fields: () => [
    field("Replace", select("part", PARTS)),
    field("Old start", input("from", { type: "url", placeholder: "https://example.com/old" })),
    field("New start", input("to", { type: "url", placeholder: "https://example.com/new" })),
    field("New target", input("url", { type: "url" })),
  ],
  adapt({ part, from, to, url }) {
    for (const control of [from, to]) showField(control, part.value === "start");
    showField(url, part.value === "whole");
  },
  plan({ part, ...urls }) {
    const missing = Object.keys(urls).find((name) => !urls[name]);
    if (missing) throw fieldError(missing, "This is required.");
    if (part === "whole")
      return { request: { change: urls }, effects: [`Every one will lead to ${urls.url}`] };
    return {
      request: { change: { replaceUrl: urls } },
      effects: [
        `A target that starts with ${urls.from} will start with ${urls.to} instead.`,
        "Other targets stay as they are.",
      ],
    };
  },
};

/** The service would set the date on every link, so those that it would shorten are left out here. */
const renew = {
  verb: "Renew",
  done: "Renewed",
  fields: () => lifetimeFields(null, "Lifetime from now"),
  adapt(controls, values) {
    adaptLifetime(controls);
    const end = expiry(values);
    return end && `They will work until ${moment(end)}. No link is shortened.`;
  },
  async plan(values, selection, progress) {
    const expiresAt = expiry(lifetimeBody(values));
    if (!isFuture(expiresAt)) throw fieldError("expiresAt", "Choose a time in the future.");
    const gaining = [];
    let seen = 0;
    for await (const link of selection.currentLinks(progress.signal)) {
      const endsSooner = link.expiresAt && new Date(link.expiresAt) < new Date(expiresAt);
      // A link that could not be read is sent too, so that the service names it as a failure.
      if (link.outOfReach || (endsSooner && link.status !== "used"))
        gaining.push({ code: link.code, domain: link.domain });
      progress.show(`Reading expiry dates… ${count(++seen, "link")} so far.`);
    }
    const others = seen - gaining.length;
    if (others > 0 && gaining.length === 0 && !progress.signal.aborted)
      throw new Error("Nothing to renew: each link already lasts that long, or is used up.");
    return {
      filters: filtersFor(gaining),
      request: { change: { expiresAt } },
      effects: [
        `New expiry: ${moment(expiresAt)}.`,
        others > 0 &&
          `Left out because they already last that long or are used up: ${count(others, "link")}.`,
      ],
    };
  },
};

const remove = {
  verb: "Delete",
  done: "Deleted",
  dangerous: true,
  fields: () => [],
  plan: () => ({
    request: { delete: true },
    effects: [
      "A deleted link stops working for everyone who has it. Each can be restored for a while, from the list of deleted links.",
    ],
  }),
};

const erase = {
  verb: "Erase",
  done: "Erased",
  dangerous: true,
  adminsOnly: true,
  fields: () => [],
  plan: () => ({
    request: { erase: true },
    effects: [
      "An erased link stops working, and goes for good with its history. This cannot be undone.",
      "The count includes links that were deleted earlier.",
    ],
  }),
};

export const BULK_CHANGES = [tag, retarget, renew, remove, erase];
