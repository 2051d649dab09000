import { answer, api } from "../api/client.ts";
import type { Dimension } from "../api/types.ts";
import { ShownOnce } from "../ui/copy.tsx";
import { dialog } from "../ui/dialog.tsx";
import { type Option, SelectField, TextField } from "../ui/fields.tsx";
import { WORDS } from "./dimensions.ts";
import { asLists, type Filter } from "./view.ts";

const LIFETIMES: Option[] = [
  ["7d", "7 days"],
  ["30d", "30 days"],
  ["90d", "90 days"],
  ["365d", "A year"],
];

/** The clicks that a share's filter opens, in words. */
export function describeFilter(filter: Partial<Record<Dimension, string | string[]>>): string {
  const parts = Object.entries(filter).map(
    ([dimension, values]) => `${WORDS[dimension as Dimension][1]}: ${[values].flat().join(" or ")}`,
  );
  return parts.join(" · ") || "All clicks";
}

export async function shareDialog(filter: Filter): Promise<void> {
  const share = await dialog({
    title: "Share these figures",
    submit: "Create share",
    action: ({ title = "", ttl }) =>
      answer(api.POST("/api/v1/shares", { body: { title, ttl, filter: asLists(filter) } })),
    body: (
      <>
        <p>
          <strong>{describeFilter(filter)}</strong>
        </p>
        <p class="muted">
          Anyone who has the address sees this dashboard, for any days, with no sign-in. It names no
          owner, secret link or recipient's link.
        </p>
        <TextField label="Title" name="title" autofocus />
        <SelectField label="Works for" name="ttl" options={LIFETIMES} initial="30d" />
      </>
    ),
  });
  if (share?.url)
    await dialog({
      title: share.title,
      submit: "Done",
      noCancel: true,
      action: () => true,
      body: <ShownOnce secret={share.url} />,
    });
}
