import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { AuditEntry } from "../api/types.ts";
import { OwnerField } from "../keys/owner-field.tsx";
import { moment } from "../shared/format.js";
import { useAddressValues } from "../ui/address-values.ts";
import { Button } from "../ui/buttons.tsx";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Empty, Loaded, useLoad } from "../ui/loaded.tsx";
import type { Values } from "../ui/submit.ts";
import { TeamTabs } from "./team-tabs.tsx";

interface Page {
  entries: AuditEntry[];
  next: string | null;
}

/** A moment of a day on the viewer's clock. */
const at = (day: string | undefined, time: string) =>
  day ? new Date(`${day}T${time}`).toISOString() : undefined;

/** Reads on until it has something to show, since a page can be empty before the end. */
async function readEntries(filter: Values, cursor?: string | null): Promise<Page> {
  const query = {
    from: at(filter.from, "00:00"),
    to: at(filter.to, "24:00"),
    by: filter.owner || undefined,
    cursor,
  };
  const page = await answer(api.GET("/api/v1/audit", { params: { query } }));
  return page.entries.length === 0 && page.next ? readEntries(filter, page.next) : page;
}

const inWords = (action: string) =>
  action.replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());

function Entries({ first, filter }: { first: Page; filter: Values }) {
  const [{ entries, next }, setRead] = useState(first);

  async function showMore(): Promise<void> {
    const page = await readEntries(filter, next);
    setRead({ ...page, entries: [...entries, ...page.entries] });
  }

  if (entries.length === 0)
    return (
      <Empty title="Nothing found">Sign-ins and admins' changes are kept for two years.</Empty>
    );
  return (
    <div>
      <ul class="links">
        {entries.map((entry, n) => (
          <li key={n}>
            <div class="about">
              <p>
                <strong>{inWords(entry.action)}</strong> {entry.subject}
              </p>
              <p class="muted">
                {moment(entry.at)} · {entry.byName}
              </p>
            </div>
          </li>
        ))}
      </ul>
      {next && <Button class="more" label="Show earlier entries" action={showMore} />}
    </div>
  );
}

export function AuditPage() {
  const [filter, setFilter] = useAddressValues();
  const load = useLoad(
    async () => <Entries key={filter} first={await readEntries(filter)} filter={filter} />,
    [filter],
  );
  return (
    <div class="stack">
      <TeamTabs current="#/audit" />
      <section class="card stack">
        <h1>Audit</h1>
        <Form action={setFilter}>
          <div class="paste">
            <TextField label="From" name="from" type="date" initial={filter.from} />
            <TextField label="To" name="to" type="date" initial={filter.to} />
            <OwnerField label="By" keep="Anybody" initial={filter.owner} readers />
            <button type="submit">Show</button>
          </div>
        </Form>
      </section>
      <Loaded load={load} class="card flush">
        {(entries) => entries}
      </Loaded>
    </div>
  );
}
