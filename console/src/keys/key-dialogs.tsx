import { answer, api } from "../api/client.ts";
import { session, signIn } from "../api/session.ts";
import type { Key } from "../api/types.ts";
import { BulkRun, type LinkJob } from "../links/bulk/runs.ts";
import { fieldError } from "../shared/errors.js";
import { count } from "../shared/format.js";
import { showSecret } from "../ui/copy.tsx";
import { dialog } from "../ui/dialog.tsx";
import { type Option, SelectField } from "../ui/fields.tsx";
import { Status, StatusLine } from "../ui/job.tsx";
import { settle } from "../ui/settle.ts";
import { readKeys } from "./key-names.ts";
import { OwnerField } from "./owner-field.tsx";

const GRACE: Option[] = [
  ["", "Stop at once"],
  ["1h", "Keep working for an hour"],
  ["1d", "Keep working for a day"],
];

export const isInUse = (key: Key): boolean => key.id === session.key?.id;

/** Moves one key's links to another. Trying again with the same owner goes on where it was. */
class HandOver {
  readonly status = new Status();
  job?: LinkJob;
  #owner?: string;

  constructor(private readonly key: Key) {}

  async run(owner: string | undefined, signal: AbortSignal): Promise<void> {
    if (!owner) return;
    if (!this.job || owner !== this.#owner)
      this.job = new BulkRun([{ owner: this.key.id }], { change: { owner } });
    this.#owner = owner;
    await this.status.follow(
      this.job,
      signal,
      ({ changed }) => `Handed over ${count(changed, "link")} so far. Cancel stops the rest.`,
    );
  }

  fields(none: string) {
    return (
      <>
        <OwnerField label="Hand its links to" keep={none} except={this.key.id} />
        <StatusLine status={this.status} />
      </>
    );
  }
}

const revoke = ({ id }: Key) =>
  settle<unknown>(
    () => api.DELETE("/api/v1/keys/{id}", { params: { path: { id } } }),
    async () => (await readKeys(true)).find((revoked) => revoked.id === id),
  );

/** A leaked key must stop before its links move, but the key in use is needed to move them. */
export async function revokeDialog(
  key: Key,
  label: string,
): Promise<{ revoked: boolean; moved?: LinkJob }> {
  const handOver = new HandOver(key);
  let revoked = false;
  await dialog({
    title: `Revoke ${label}?`,
    submit: "Revoke key",
    dangerous: true,
    async action({ owner }, signal) {
      if (isInUse(key)) await handOver.run(owner, signal);
      if (signal.aborted) return;
      revoked ||= Boolean(await revoke(key));
      if (!isInUse(key)) await handOver.run(owner, signal);
    },
    body: (
      <>
        <p class="muted">It stops working within a minute. Its links go on working.</p>
        {!key.member && handOver.fields("Nobody for now")}
        {isInUse(key) && (
          <p class="warning">
            You are signed in with this key. You will need another to get back in.
          </p>
        )}
      </>
    ),
  });
  return { revoked, moved: handOver.job };
}

/** Resolves to what was moved, unless nothing was sent. */
export async function handOverDialog(key: Key, label: string): Promise<LinkJob | undefined> {
  const handOver = new HandOver(key);
  await dialog({
    title: `Hand over the links of ${label}`,
    submit: "Hand over",
    action({ owner }, signal) {
      if (!owner) throw fieldError("owner", "Choose a key.");
      return handOver.run(owner, signal);
    },
    body: handOver.fields("Choose a key"),
  });
  return handOver.job;
}

export async function rotateDialog(key: Key, label: string): Promise<void> {
  const rotated = await dialog({
    title: `Rotate ${label}?`,
    submit: "Rotate key",
    action: ({ grace }) =>
      answer(
        api.POST("/api/v1/keys/{id}/rotate", {
          params: { path: { id: key.id } },
          body: { grace: grace || undefined },
        }),
      ),
    body: (
      <>
        <p class="muted">It gets a new secret, and keeps its links.</p>
        <SelectField label="The old secret should" name="grace" options={GRACE} />
      </>
    ),
  });
  if (!rotated?.key) return;
  const shown = showSecret(`The new secret of ${label}`, rotated.key);
  // If this fails, the next request asks for a key.
  if (isInUse(key)) await signIn(rotated.key).catch(() => undefined);
  await shown;
}
