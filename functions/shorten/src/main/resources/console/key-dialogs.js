import { json, request, session } from "./api.js";
import { BulkRun } from "./bulk.js";
import { dialog } from "./dialog.js";
import { h } from "./dom.js";
import { count } from "./format.js";
import { field, readForm, select } from "./forms.js";
import { ownerField } from "./owner-field.js";

const GRACE = [
  ["", "Stop at once"],
  ["1h", "Keep working for an hour"],
  ["1d", "Keep working for a day"],
];

async function handOver(key, form, status) {
  const { owner } = readForm(form);
  if (!owner) return;
  const onProgress = ({ changed }) =>
    status.replaceChildren(`Handed over ${count(changed, "link")}…`);
  const { failures } = await new BulkRun([{ owner: key.id }], { change: { owner } }).run({
    onProgress,
  });
  if (failures.length > 0)
    throw new Error(
      `${count(failures.length, "link")} could not be handed over. ${failures[0].error.detail}`,
    );
}

/** A leaked key must stop before its links move, but the key in use is needed to move them. */
export async function revokeDialog(key) {
  const inUse = key.id === session.key.id;
  const status = h("p.hint", { role: "status" });
  let revoked = false;
  async function revoke(form) {
    if (inUse) await handOver(key, form, status);
    revoked ||= await request(`keys/${key.id}`, { method: "DELETE" });
    if (!inUse) await handOver(key, form, status);
  }
  await dialog(
    `Revoke ${key.name}?`,
    h("button.danger", "Revoke key"),
    revoke,
    h("p.muted", "It stops working within a minute. Its links go on working."),
    await ownerField("Hand its links to", "Nobody for now", key.id),
    inUse &&
      h("p.warning", "You are signed in with this key. You will need another to get back in."),
    status,
  );
  return revoked;
}

export async function handOverDialog(key) {
  const status = h("p.hint", { role: "status" });
  const action = async (form) => {
    await handOver(key, form, status);
    return Boolean(readForm(form).owner);
  };
  return dialog(
    `Hand over the links of ${key.name}`,
    h("button.primary", "Hand over"),
    action,
    await ownerField("Hand its links to", "Nobody for now", key.id),
    status,
  );
}

/** Resolves to the key with its new secret. */
export const rotateDialog = (key) =>
  dialog(
    `Rotate ${key.name}?`,
    h("button.primary", "Rotate key"),
    (form) => json(`keys/${key.id}/rotate`, { method: "POST", body: readForm(form) }),
    h("p.muted", "It gets a new secret, and keeps its links."),
    field("The old secret should", select("grace", GRACE)),
  );
