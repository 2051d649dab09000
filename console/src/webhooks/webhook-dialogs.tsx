import { answer, api } from "../api/client.ts";
import { unless } from "../api/failure.ts";
import type { Webhook } from "../api/types.ts";
import { showSecret } from "../ui/copy.tsx";
import { dialog } from "../ui/dialog.tsx";
import { type Option, SelectField } from "../ui/fields.tsx";

const GRACE: Option[] = [
  ["1d", "Sign too, for a day"],
  ["7d", "Sign too, for a week"],
  ["1s", "Stop at once"],
];

export async function rotateDialog({ id }: Webhook): Promise<void> {
  const rotated = await dialog({
    title: "Rotate this webhook's secret?",
    submit: "Rotate",
    action: ({ grace }) =>
      answer(
        api.POST("/api/v1/webhooks/{id}/rotate", { params: { path: { id } }, body: { grace } }),
      ),
    body: (
      <>
        <p class="muted">
          While both secrets sign, your receiver can switch without losing an event.
        </p>
        <SelectField label="The old secret should" name="grace" options={GRACE} />
      </>
    ),
  });
  if (rotated?.secret) await showSecret("The webhook's new secret", rotated.secret);
}

export const deleteDialog = ({ id, url }: Webhook) =>
  dialog({
    title: "Delete this webhook?",
    submit: "Delete webhook",
    dangerous: true,
    async action() {
      await api.DELETE("/api/v1/webhooks/{id}", { params: { path: { id } } }).catch(unless(404));
      return true;
    },
    body: <p class="muted change">{url} gets nothing more, not even what is waiting.</p>,
  });
