import { useLayoutEffect } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { Webhook } from "../api/types.ts";
import { count, moment } from "../shared/format.js";
import { Button } from "../ui/buttons.tsx";
import { Loaded, useLoad } from "../ui/loaded.tsx";
import { toast } from "../ui/toast.tsx";
import { Deliveries } from "./deliveries.tsx";
import { deleteDialog, rotateDialog } from "./webhook-dialogs.tsx";

const SHOWN = 20;
const POLL_MS = 2000;

const describeStatus = ({ status, statusSince }: Webhook): string =>
  ({
    active: "",
    failing: `Failing since ${moment(statusSince)}. Its events wait, and are sent once the receiver answers again.`,
    paused: `Paused since ${moment(statusSince)}. Its events wait for up to three days.`,
    disabled: `Disabled since ${moment(statusSince)}, when the receiver answered 410. No new events are kept for it.`,
  })[status];

export function WebhookCard({ webhook, onChange }: { webhook: Webhook; onChange: () => void }) {
  const { id, url, events, campaign, tag, status } = webhook;
  const params = { path: { id } };
  const recent = useLoad(
    () =>
      answer(
        api.GET("/api/v1/webhooks/{id}/deliveries", {
          params: { ...params, query: { limit: SHOWN } },
        }),
      ),
    [webhook],
  );

  useLayoutEffect(() => {
    if (!recent.value?.deliveries.some((delivery) => delivery.status === "pending")) return;
    const poll = setTimeout(onChange, POLL_MS);
    return () => clearTimeout(poll);
  }, [recent.value]);

  async function change(call: Promise<unknown>, notice: string): Promise<void> {
    if (await call.finally(onChange)) toast(notice);
  }

  const pause = (paused: boolean) =>
    change(
      api.PATCH("/api/v1/webhooks/{id}", { params, body: { paused } }),
      paused ? "Paused" : "Resumed",
    );

  async function resend(delivery?: string, before = 0): Promise<void> {
    const { queued, more } = await answer(
      api.POST("/api/v1/webhooks/{id}/resend", { params, body: { delivery } }),
    );
    toast(`${count(before + queued, "delivery", "deliveries")} queued${more ? " so far…" : ""}`);
    return more ? resend(delivery, before + queued) : onChange();
  }

  return (
    <section class="card stack">
      <h2 class="change">{url}</h2>
      <div class="row">
        {[...events, campaign && `campaign ${campaign}`, tag && `tag ${tag}`]
          .filter(Boolean)
          .map((label) => (
            <span key={label} class="badge">
              {label}
            </span>
          ))}
      </div>
      <p class="warning" role="status">
        {describeStatus(webhook)}
      </p>
      <div class="row">
        <Button
          label="Send a test"
          action={() =>
            change(api.POST("/api/v1/webhooks/{id}/test", { params }), "A test is on its way")
          }
        />
        {status !== "active" && <Button label="Resume" action={() => pause(false)} />}
        {["active", "failing"].includes(status) && (
          <Button label="Pause" action={() => pause(true)} />
        )}
        <Button label="Resend all that failed" action={() => resend()} />
        <Button label="Rotate secret" action={() => rotateDialog(webhook)} />
        <Button label="Refresh" action={onChange} />
        <Button label="Delete" action={() => change(deleteDialog(webhook), "Deleted")} />
      </div>
      <Loaded load={recent}>
        {({ deliveries }) => <Deliveries deliveries={deliveries} onResend={resend} />}
      </Loaded>
    </section>
  );
}
