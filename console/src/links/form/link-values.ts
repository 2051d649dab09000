import { session } from "../../api/session.ts";
import type { Link, LinkEdit, NewLink } from "../../api/types.ts";
import { fieldError } from "../../shared/errors.js";
import { localTime } from "../../shared/format.js";
import type { Values } from "../../ui/submit.ts";
import { readLifetime } from "./lifetime.ts";
import { CARD, UTM } from "./parts.ts";

const HIDDEN_SPACE = /[\u00a0\u2007\u202f\u200b\u2060\ufeff]/g;

/** A host name with at least one dot, and then perhaps a port and a path. */
const WITHOUT_SCHEME = /^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+(:\d+)?([/?#]\S*)?$/u;

const PLAIN_REDIRECT = "302";

/** Each choice of the button page, and the API's fields for it. `confirm` wins over `direct`. */
const BUTTON: Record<string, Pick<LinkEdit, "confirm" | "direct">> = {
  limited: { confirm: false, direct: false },
  always: { confirm: true },
  never: { confirm: false, direct: true },
};

export const buttonChoice = ({ confirm, direct }: Pick<LinkEdit, "confirm" | "direct">) =>
  confirm ? "always" : direct ? "never" : "limited";

export const hiddenSpaceWarning = (url = ""): string =>
  url.match(HIDDEN_SPACE)
    ? "This URL has a no-break or zero-width space, which often comes with a paste and can break it."
    : "";

/** What the user probably meant by an address with no scheme. */
export const withScheme = (url = ""): string | undefined =>
  WITHOUT_SCHEME.test(url.trim()) ? `https://${url.trim()}` : undefined;

/** What the form holds for a link, or for a new one. */
export const valuesOf = (link?: Link): Values => ({
  url: link?.url ?? "",
  type: link?.type ?? session.defaultType,
  title: link?.title ?? "",
  tags: link?.tags.join(", ") ?? "",
  maxVisits: String(link?.maxVisits ?? ""),
  startsAt: link?.startsAt ? localTime(link.startsAt) : "",
  expiredUrl: link?.expiredUrl ?? "",
  button: buttonChoice(link ?? {}),
  forwardQuery: link?.forwardQuery ? "on" : "",
  forwardPath: link?.forwardPath ? "on" : "",
  redirectStatus: String(link?.redirectStatus ?? PLAIN_REDIRECT),
  disabled: link?.disabled ? "on" : "",
  ...UTM.valuesOf(link?.utm),
  ...CARD.valuesOf(link?.card),
});

/** The options but for the target and the lifetime. Null is an empty field. */
export function readOptions(values: Values): LinkEdit {
  const type = values.type as Link["type"];
  return {
    type,
    title: values.title || null,
    tags: values.tags ? values.tags.split(",") : null,
    password: values.password || null,
    maxVisits: values.maxVisits && type !== "once" ? Number(values.maxVisits) : null,
    startsAt: values.startsAt ? new Date(values.startsAt).toJSON() : null,
    expiredUrl: values.expiredUrl || null,
    forwardQuery: Boolean(values.forwardQuery),
    forwardPath: Boolean(values.forwardPath),
    redirectStatus:
      values.redirectStatus === PLAIN_REDIRECT ? null : Number(values.redirectStatus) || null,
    utm: UTM.read(values),
    card: CARD.read(values),
    ...BUTTON[values.button ?? ""],
  };
}

const lifetime = (values: Values, options: LinkEdit) =>
  options.type === "permanent" ? {} : readLifetime(values, options.startsAt);

const trimmed = (text = "") => text.replace(HIDDEN_SPACE, " ").trim() || null;

/** What all the links that a form makes have in common. */
export function readCommon(values: Values): Omit<NewLink, "url"> {
  const options = readOptions(values);
  return {
    ...options,
    ...lifetime(values, options),
    domain: values.domain || null,
    codeLength: values.codeLength ? Number(values.codeLength) : null,
    campaign: trimmed(values.campaign),
  };
}

export const readNewLink = (values: Values): NewLink => ({
  ...readCommon(values),
  url: values.url ?? "",
  code: trimmed(values.code),
  externalId: values.externalId || null,
  replace: Boolean(values.externalId && values.replace),
});

/** Only what was changed: a form holds times less exactly than the link does. */
export function readEdit(link: Link, values: Values): LinkEdit {
  if (values.removePassword && values.password)
    throw fieldError("password", "Type a new password or tick “Remove the password”, not both.");
  const read = (from: Values): LinkEdit => ({
    ...readOptions(from),
    url: from.url || null,
    disabled: Boolean(from.disabled),
  });
  const [before, now] = [read(valuesOf(link)), read(values)];
  const changes = Object.entries(now).filter(
    ([name, value]) =>
      JSON.stringify(value) !== JSON.stringify(before[name as keyof LinkEdit] ?? null),
  );
  return {
    ...Object.fromEntries(changes),
    ...UTM.changes(valuesOf(link), values),
    ...CARD.changes(valuesOf(link), values),
    ...lifetime(values, now),
    ...(values.removePassword ? { password: null } : {}),
  };
}
