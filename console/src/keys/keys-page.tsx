import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { isAdmin } from "../api/rights.ts";
import { dropKey, usesCookie } from "../api/session.ts";
import type { Key } from "../api/types.ts";
import { Report } from "../links/bulk/report.tsx";
import type { LinkJob } from "../links/bulk/runs.ts";
import { address } from "../shared/address.js";
import { count, day } from "../shared/format.js";
import { ROLES } from "../team/roles.ts";
import { Button } from "../ui/buttons.tsx";
import { ShownOnce } from "../ui/copy.tsx";
import { type Option, SelectField, TextField } from "../ui/fields.tsx";
import { Form, useFormValues } from "../ui/form.tsx";
import { Empty, Loaded, useLoad } from "../ui/loaded.tsx";
import { ReportPlace } from "../ui/report-place.tsx";
import type { Values } from "../ui/submit.ts";
import { toast } from "../ui/toast.tsx";
import { handOverDialog, isInUse, revokeDialog, rotateDialog } from "./key-dialogs.tsx";
import { hasNamesake, keyLabel, readKeys, sameName } from "./key-names.ts";

const PERSONAL: Option = ["", "Personal: acts as you, for the CLI"];

const scopes = (): Option[] => [...(isAdmin() ? ROLES : []), ...(usesCookie() ? [PERSONAL] : [])];

const LIFETIMES: Option[] = [
  ["", "Until it is revoked"],
  ["1d", "A day"],
  ["30d", "30 days"],
  ["90d", "90 days"],
  ["365d", "A year"],
];

const FORMATS: Option[] = [
  ["", "Standard"],
  ["uuid", "UUID, for clients that need one"],
];

interface ListProps {
  keys: Key[];
  /** Working and revoked ones. */
  all: Key[];
  onRevoked: () => void;
  onMoved: (job: LinkJob) => void;
}

function Row({ apiKey: key, all, onRevoked, onMoved }: Omit<ListProps, "keys"> & { apiKey: Key }) {
  const label = keyLabel(key, all);

  async function revoke(): Promise<void> {
    const { revoked, moved } = await revokeDialog(key, label);
    if (revoked && isInUse(key))
      return dropKey("You revoked the key that you were signed in with.");
    if (revoked) toast("Revoked");
    if (moved) onMoved(moved);
    onRevoked();
  }

  async function handOver(): Promise<void> {
    const moved = await handOverDialog(key, label);
    if (moved) onMoved(moved);
  }

  const button = (verb: string, action: () => unknown) => (
    <Button class="quiet" label={verb} name={`${verb} ${label}`} action={action} />
  );
  return (
    <li class="key">
      <div class="about">
        <div class="row">
          <a class="name clip" href={address("#/", { owner: key.id })}>
            {key.name}
          </a>
          <span class="badge">{key.scope}</span>
          {key.member && <span class="badge">personal</span>}
        </div>
        <p class="muted">
          {key.id} · {day(key.createdAt)}
          {key.expiresAt && ` · until ${day(key.expiresAt)}`}
          {key.revokedAt && ` · revoked ${day(key.revokedAt)}`}
        </p>
        {hasNamesake(key, all) && <p class="warning">Another key has this name.</p>}
      </div>
      {key.revokedAt
        ? !key.member && button("Hand over", handOver)
        : button("Rotate", () => rotateDialog(key, label))}
      {!key.revokedAt && button("Revoke", revoke)}
    </li>
  );
}

const List = ({ keys, ...rest }: ListProps) => (
  <ul class="links">
    {keys.map((key) => (
      <Row key={key.id} apiKey={key} {...rest} />
    ))}
  </ul>
);

function NameField({ keys }: { keys: Key[] }) {
  const warning = useRef<HTMLParagraphElement>(null);
  const { name = "" } = useFormValues(warning);
  const namesake = keys.find((key) => sameName(key.name, name));
  return (
    <TextField label="Name" name="name" placeholder="Newsletter">
      <p class="warning" role="status" ref={warning}>
        {namesake && `The key ${namesake.id} of ${day(namesake.createdAt)} has this name already.`}
      </p>
    </TextField>
  );
}

function handedOver(job: LinkJob): ComponentChildren {
  const deleted = job.changes.filter((link) => link.deleted).length;
  return (
    <Report
      done="Handed over"
      job={job}
      notes={deleted > 0 ? [`That includes ${count(deleted, "deleted link")}.`] : []}
    />
  );
}

export function KeysPage() {
  const load = useLoad(() => Promise.all([readKeys(), readKeys(true)]), []);
  const [secret, setSecret] = useState<string | null>();
  const [report, setReport] = useState<ComponentChildren>();
  const lists = {
    all: load.value?.flat() ?? [],
    onRevoked: load.reload,
    onMoved: (job: LinkJob) => setReport(handedOver(job)),
  };

  async function create(
    { name = "", scope, format, ttl }: Values,
    form: HTMLFormElement,
  ): Promise<void> {
    setSecret(undefined);
    // Also after a failure, since a key whose reply was lost must be seen to be revoked.
    const made = await answer(
      api.POST("/api/v1/keys", {
        body: {
          name,
          scope: scope ? (scope as Key["scope"]) : undefined,
          personal: !scope,
          ttl: ttl || undefined,
          format: format === "uuid" ? format : undefined,
        },
      }),
    ).finally(load.reload);
    form.reset();
    setSecret(made.key);
  }

  return (
    <div class="stack">
      <section class="card stack">
        <h1>API keys</h1>
        <Form action={create}>
          <div class="paste">
            <NameField keys={lists.all} />
            <SelectField label="Scope" name="scope" options={scopes()} />
            <SelectField label="Works for" name="ttl" options={LIFETIMES} />
            <SelectField label="Format" name="format" options={FORMATS} />
            <button type="submit" class="primary">
              Create key
            </button>
          </div>
        </Form>
        <div aria-live="polite">{secret && <ShownOnce secret={secret} />}</div>
      </section>
      <ReportPlace>{report}</ReportPlace>
      <Loaded load={load}>
        {([working, revoked]) => (
          <div class="stack">
            <div class="card flush">
              {working.length > 0 ? (
                <List keys={working} {...lists} />
              ) : (
                <Empty title="No keys yet">
                  {isAdmin()
                    ? "The first admin key comes from the settings, and is not listed."
                    : "A personal key lets the CLI act as you."}
                </Empty>
              )}
            </div>
            {revoked.length > 0 && <h2>Revoked keys</h2>}
            {revoked.length > 0 && (
              <div class="card flush">
                <List keys={revoked} {...lists} />
              </div>
            )}
          </div>
        )}
      </Loaded>
    </div>
  );
}
