import type { ComponentChildren } from "preact";
import { isAdmin, mayMove } from "../../api/rights.ts";
import type { BulkFilter } from "../../api/types.ts";
import { fieldError } from "../../shared/errors.js";
import { count, moment } from "../../shared/format.js";
import { DestinationField } from "../../team/destination-field.tsx";
import { type Option, SelectField, TextField } from "../../ui/fields.tsx";
import type { Status } from "../../ui/job.tsx";
import type { Values } from "../../ui/submit.ts";
import { endOf, isFuture } from "../form/lifetime.ts";
import { LifetimeFields } from "../form/lifetime-fields.tsx";
import { UTM } from "../form/parts.ts";
import { UtmFields } from "../form/utm-fields.tsx";
import { restoreLink } from "../link-api.ts";
import { type Plan, planBulk } from "./plan.ts";
import { EachLinkRun, filtersFor, type Request } from "./runs.ts";
import type { Selection } from "./selection.ts";

interface Asked {
  values: Values;
  selection: Selection;
  signal: AbortSignal;
  status: Status;
}

/** Something that can be done to a selection. */
export interface BulkChange {
  /** Its name before and after. */
  verb: string;
  done: string;
  /** Its button's label, if that is not the verb. */
  button?: string;
  dangerous?: boolean;
  /** Whether it cannot be undone. */
  final?: boolean;
  fields?: (values: Values) => ComponentChildren;
  /** `effects` are sentences for the user to confirm. */
  plan: (asked: Asked) => Promise<Plan & { effects: (string | false)[] }>;
}

const planned = async (
  { selection, signal, status }: Asked,
  request: Request,
  effects: (string | false)[],
  filters?: BulkFilter[],
) => ({
  ...(await planBulk(
    filters ?? (await selection.filters(signal, status)),
    request,
    signal,
    status,
  )),
  effects,
});

const splitTags = (text = "") =>
  text
    .split(",")
    .map((tag) => tag.trim())
    .filter(Boolean);

const tag: BulkChange = {
  verb: "Tag",
  done: "Tagged",
  fields: () => (
    <>
      <TextField
        label="Add tags"
        name="addTags"
        answersFor="addTags tags"
        placeholder="promo, spring"
      />
      <TextField label="Remove tags" name="removeTags" />
    </>
  ),
  plan(asked) {
    const addTags = splitTags(asked.values.addTags);
    const removeTags = splitTags(asked.values.removeTags);
    if (addTags.length + removeTags.length === 0)
      throw fieldError("addTags", "Type a tag to add or to remove.");
    return planned(asked, { change: { addTags, removeTags } }, [
      addTags.length > 0 && `Adds: ${addTags.join(", ")}`,
      removeTags.length > 0 && `Removes: ${removeTags.join(", ")}`,
    ]);
  },
};

const PARTS: Option[] = [
  ["start", "The start, keeping each link's rest"],
  ["whole", "The whole target"],
];

const retarget: BulkChange = {
  verb: "Retarget",
  done: "Retargeted",
  fields: ({ part }) => (
    <>
      <SelectField label="Replace" name="part" options={PARTS} />
      <TextField
        label="Old start"
        name="from"
        type="url"
        placeholder="https://example.com/old"
        hidden={part === "whole"}
      />
      <TextField
        label="New start"
        name="to"
        type="url"
        placeholder="https://example.com/new"
        hidden={part === "whole"}
      />
      <TextField label="New target" name="url" type="url" hidden={part !== "whole"} />
    </>
  ),
  plan(asked) {
    function required(name: string): string {
      const text = asked.values[name];
      if (!text) throw fieldError(name, "This is required.");
      return text;
    }
    if (asked.values.part === "whole")
      return planned(asked, { change: { url: required("url") } }, [
        `Every one will lead to ${asked.values.url}`,
      ]);
    const [from, to] = [required("from"), required("to")];
    return planned(asked, { change: { replaceUrl: { from, to } } }, [
      `A target that starts with ${from} will start with ${to} instead.`,
      "Other targets stay as they are.",
    ]);
  },
};

const setUtm: BulkChange = {
  verb: "Set UTM on",
  button: "Set UTM",
  done: "Set UTM on",
  fields: () => <UtmFields initial={{}} />,
  plan(asked) {
    const utm = UTM.read(asked.values);
    if (!utm) throw fieldError("utm", "Type a value to set.");
    return planned(asked, { change: { utm } }, [
      `Sets ${UTM.describe(utm)}. The rest of each target stays as it is.`,
    ]);
  },
};

/** The service would set the date on every link, so those that it would shorten are left out here. */
const renew: BulkChange = {
  verb: "Renew",
  done: "Renewed",
  fields: (values) => (
    <>
      <LifetimeFields values={values} label="Lifetime from now" />
      <p class="hint">
        {endOf(values) && `They will last until ${moment(endOf(values))}. No link is shortened.`}
      </p>
    </>
  ),
  async plan(asked) {
    const expiresAt = endOf(asked.values);
    if (!isFuture(expiresAt)) throw fieldError("expiresAt", "Choose a time in the future.");
    const links = await asked.selection.read(asked.signal, asked.status);
    // A link that could not be read is sent too, so that the service names it as a failure.
    const gaining = links.filter(
      (link) =>
        link.outOfReach ||
        (link.status !== "used" && Date.parse(link.expiresAt ?? "") < Date.parse(expiresAt)),
    );
    const others = links.length - gaining.length;
    const disabled = gaining.filter((link) => link.disabled).length;
    if (others > 0 && gaining.length === 0 && !asked.signal.aborted)
      throw new Error("Nothing to renew: each link already lasts that long, or is used up.");
    const effects = [
      `New expiry: ${moment(expiresAt)}.`,
      others > 0 &&
        `Left out because they already last that long or are used up: ${count(others, "link")}.`,
      disabled > 0 && `Renewed, but still disabled: ${count(disabled, "link")}.`,
    ];
    return planned(asked, { change: { expiresAt } }, effects, filtersFor(gaining));
  },
};

const disable: BulkChange = {
  verb: "Disable",
  done: "Disabled",
  dangerous: true,
  plan: (asked) =>
    planned(asked, { change: { disabled: true } }, [
      "Nobody gets through a disabled link until it is enabled again.",
    ]),
};

const enable: BulkChange = {
  verb: "Enable",
  done: "Enabled",
  plan: (asked) =>
    planned(asked, { change: { disabled: false } }, [
      "Each will work again, unless it has expired or is used up.",
    ]),
};

const move: BulkChange = {
  verb: "Move",
  done: "Moved",
  final: true,
  fields: () => <DestinationField />,
  plan: (asked) =>
    planned(asked, { change: { workspace: asked.values.workspace } }, [
      `They will belong to ${asked.values.workspace}, and this workspace will no longer see them.`,
    ]),
};

const remove: BulkChange = {
  verb: "Delete",
  done: "Deleted",
  dangerous: true,
  plan: (asked) =>
    planned(asked, { delete: true }, [
      "A deleted link stops working for everyone who has it. Each can be restored for a while, from the list of deleted links.",
    ]),
};

const restore: BulkChange = {
  verb: "Restore",
  done: "Restored",
  async plan({ selection, signal, status }) {
    const links = (await selection.read(signal, status)).filter(
      (link) => link.status === "deleted",
    );
    return {
      job: new EachLinkRun(links, async (link) => ({
        ...(await restoreLink(link)),
        deleted: false,
      })),
      total: links.length,
      changing: links.length,
      refused: [],
      effects: ["Each comes back as it was when it was deleted."],
    };
  },
};

const erase: BulkChange = {
  verb: "Erase",
  done: "Erased",
  dangerous: true,
  final: true,
  plan: (asked) =>
    planned(asked, { erase: true }, [
      "An erased link stops working, and goes for good with its history. This cannot be undone.",
      "The count includes links that were deleted earlier.",
    ]),
};

export const changesFor = (deleted: boolean): BulkChange[] => [
  ...(deleted ? [restore] : [tag, retarget, setUtm, renew, disable, enable, remove]),
  ...(!deleted && mayMove() ? [move] : []),
  ...(isAdmin() ? [erase] : []),
];
