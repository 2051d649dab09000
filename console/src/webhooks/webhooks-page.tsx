import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { Webhook } from "../api/types.ts";
import { ShownOnce } from "../ui/copy.tsx";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Empty, Loaded, useLoad } from "../ui/loaded.tsx";
import type { Values } from "../ui/submit.ts";
import { WebhookCard } from "./webhook-card.tsx";

const EVENTS: [Webhook["events"][number], string][] = [
  ["link.clicked", "A person clicks"],
  ["link.used", "A link's last visit is spent"],
  ["link.created", "A link is made"],
  ["link.updated", "A link is changed"],
  ["link.deleted", "A link is deleted"],
];

export function WebhooksPage() {
  const load = useLoad(() => answer(api.GET("/api/v1/webhooks")), []);
  const [secret, setSecret] = useState<string | null>();

  async function create(values: Values, form: HTMLFormElement): Promise<void> {
    const events = EVENTS.map(([name]) => name).filter((name) => values[name]);
    if (events.length === 0) throw new Error("Tick at least one event.");
    const body = {
      url: values.url ?? "",
      campaign: values.campaign || null,
      tag: values.tag || null,
      events,
    };
    setSecret((await answer(api.POST("/api/v1/webhooks", { body })).finally(load.reload)).secret);
    form.reset();
  }

  const footer = (
    <div>
      <button type="submit" class="primary">
        Add webhook
      </button>
    </div>
  );
  return (
    <div class="stack">
      <section class="card stack">
        <h1>Webhooks</h1>
        <Form action={create} footer={footer}>
          <TextField
            label="Receiver's URL"
            name="url"
            type="url"
            placeholder="https://shop.example/hooks/linklet"
          />
          <div class="checks">
            {EVENTS.map(([name, label]) => (
              <Checkbox key={name} name={name} label={label} initial />
            ))}
          </div>
          <div class="grid">
            <TextField label="Only in campaign" name="campaign" />
            <TextField label="Only with tag" name="tag" />
          </div>
        </Form>
        <div class="stack" aria-live="polite">
          {secret && <p>Deliveries are signed with this secret.</p>}
          {secret && <ShownOnce key={secret} secret={secret} />}
        </div>
      </section>
      <Loaded load={load} class="stack">
        {({ webhooks }) =>
          webhooks.length === 0 ? (
            <div class="card">
              <Empty title="No webhooks yet">
                A webhook tells your own system when a link is opened.
              </Empty>
            </div>
          ) : (
            webhooks.map((webhook) => (
              <WebhookCard key={webhook.id} webhook={webhook} onChange={load.reload} />
            ))
          )
        }
      </Loaded>
    </div>
  );
}
