import { isAdmin, json, request } from "./api.js";
import { dialog } from "./dialog.js";
import { h } from "./dom.js";
import { fieldError } from "./errors.js";
import { count, moment, withoutScheme } from "./format.js";
import { checkbox, readForm, watch } from "./forms.js";
import { adaptLifetime, expiry, isFuture, lifetimeBody, lifetimeFields } from "./lifetime.js";
import { linkFields, readLink } from "./link-fields.js";
import { linkPath } from "./link-paths.js";
import { ownerField } from "./owner-field.js";

/** A write that the service refuses unless the link is still as it was shown. */
export const ifUnchanged = (link, method, body) => ({
  method,
  body,
  headers: { "If-Match": `"${link.id}.${link.revision}"` },
});

async function patch(link, body) {
  const changed = await json(linkPath(link), ifUnchanged(link, "PATCH", body));
  if (changed.clicks !== null) return changed;
  const { clicks, firstClickAt, lastClickAt } = link;
  return { ...changed, clicks, firstClickAt, lastClickAt };
}

/** Reads the link again, because visits are spent without a change of its revision. */
async function requireVisitsLeft(link, { type, maxVisits }) {
  const limit = type === "once" ? 1 : maxVisits;
  if (!limit) return;
  const { id, visits } = await json(linkPath(link));
  if (id !== link.id || visits < limit) return;
  const spent = `This link has had ${count(visits, "visit")}`;
  throw type === "once"
    ? fieldError("type", `${spent}, so Once would end it for good. Make a new link instead.`)
    : fieldError("maxVisits", `${spent}, so this limit would end it. Choose a higher one.`);
}

/** Sends only what was changed: a form holds times less exactly than the link does. */
export function editDialog(link, attempt) {
  async function save(form) {
    const { removePassword, ...values } = readLink(form);
    if (removePassword && values.password)
      throw fieldError("password", "Type a new password or tick “Remove the password”, not both.");
    const changes = Object.fromEntries(
      Object.entries(values).filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(initial[name] ?? null),
      ),
    );
    await requireVisitsLeft(link, changes);
    return patch(link, {
      ...changes,
      ...lifetimeBody(values, values.startsAt),
      ...(removePassword && { password: null }),
    });
  }
  const { url, choices, options, connect } = linkFields(link);
  const result = dialog(
    `Edit /${link.code}`,
    h("button.primary", "Save"),
    attempt(save),
    url,
    choices,
    h("div.grid", options),
  );
  const form = url.closest("form");
  connect(form);
  const initial = readLink(form);
  return result;
}

/** The added time counts from the present expiry, so a renewal never shortens a link's life. */
export function renewDialog(link, attempt) {
  const present = `It ${isFuture(link.expiresAt) ? "expires" : "expired"} on ${moment(link.expiresAt)}.`;
  const preview = h("p", { role: "status" });

  function save(form) {
    const body = lifetimeBody(readLink(form), link.expiresAt);
    if (new Date(body.expiresAt) <= new Date(link.expiresAt))
      throw fieldError("expiresAt", `Choose a time after ${moment(link.expiresAt)}.`);
    return patch(link, body);
  }
  const result = dialog(
    `Renew /${link.code}`,
    h("button.primary", "Renew"),
    attempt(save),
    h("p.muted", present),
    h("div.choices", lifetimeFields(null, "Extend by")),
    preview,
  );
  watch(preview.closest("form"), (form) => {
    adaptLifetime(form.elements);
    const end = expiry(readLink(form), link.expiresAt);
    preview.textContent = end ? `It will work until ${moment(end)}.` : "";
  });
  return result;
}

export async function rulesDialog(link, attempt) {
  const { element, read } = (await import("./rule-editor.js")).ruleEditor(link.rules);
  return dialog(
    `Rules of /${link.code}`,
    h("button.primary", "Save"),
    attempt(() => patch(link, { rules: read() })),
    h(
      "p.muted",
      "The first rule whose conditions all hold gives the target. If none does, the link's own URL does.",
    ),
    element,
  );
}

export async function ownerDialog(link, attempt) {
  function save(form) {
    const { owner, locked } = readForm(form);
    return patch(link, { locked, ...(owner && { owner }) });
  }
  return dialog(
    `Owner of /${link.code}`,
    h("button.primary", "Save"),
    attempt(save),
    await ownerField("Owner", `Keep: ${link.ownerName ?? link.owner ?? "nobody"}`, link.owner),
    checkbox("locked", "Locked: only admins can change or delete it", link.locked),
  );
}

/** Resolves to whether the link can be brought back, as `{restorable}`. */
export function deleteDialog(link, attempt) {
  async function remove(form) {
    const { erase } = readForm(form);
    try {
      await request(linkPath(link), { ...ifUnchanged(link, "DELETE"), query: { erase } });
    } catch (error) {
      if (error.status !== 404) throw error;
    }
    return { restorable: !erase };
  }
  return dialog(
    `Delete /${link.code}?`,
    h("button.danger", "Delete link"),
    attempt(remove),
    h(
      "p.muted",
      `${withoutScheme(link.shortUrl)} will stop working for everyone who has it. It can be restored for a while, from the list of deleted links.`,
    ),
    isAdmin() &&
      checkbox(
        "erase",
        "Erase it for good, with its history and any earlier links that had its code. This cannot be undone",
      ),
  );
}
