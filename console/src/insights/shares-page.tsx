import { answer, api } from "../api/client.ts";
import { unless } from "../api/failure.ts";
import type { Share } from "../api/types.ts";
import { day } from "../shared/format.js";
import { Button } from "../ui/buttons.tsx";
import { dialog } from "../ui/dialog.tsx";
import { Empty, Loaded, useLoad } from "../ui/loaded.tsx";
import { toast } from "../ui/toast.tsx";
import { describeFilter } from "./share-dialog.tsx";

const endDialog = ({ id, title }: Share) =>
  dialog({
    title: `End ${title}?`,
    submit: "End share",
    dangerous: true,
    async action() {
      // A try whose reply was lost may have ended it already.
      await api.DELETE("/api/v1/shares/{id}", { params: { path: { id } } }).catch(unless(404));
      return true;
    },
    body: <p class="muted">Its address stops working at once.</p>,
  });

function Row({ share, onEnded }: { share: Share; onEnded: () => void }) {
  async function end(): Promise<void> {
    if (await endDialog(share)) toast("Ended");
    onEnded();
  }
  return (
    <li class="key">
      <div class="about">
        <strong>{share.title}</strong>
        <p class="muted">
          {share.filter ? describeFilter(share.filter) : "Made by another key"} · until{" "}
          {day(share.expiresAt)}
        </p>
      </div>
      <Button class="quiet" label="End" name={`End ${share.title}`} action={end} />
    </li>
  );
}

export function SharesPage() {
  const load = useLoad(() => answer(api.GET("/api/v1/shares")), []);
  return (
    <div class="stack">
      <a class="back" href="#/insights">
        ← Insights
      </a>
      <h1>Shares</h1>
      <Loaded load={load} class="card flush">
        {({ shares }) =>
          shares.length > 0 ? (
            <ul class="links">
              {shares.map((share) => (
                <Row key={share.id} share={share} onEnded={load.reload} />
              ))}
            </ul>
          ) : (
            <Empty title="No shares">
              Filter the dashboard and press Share, to show it to somebody who has no key.
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}
