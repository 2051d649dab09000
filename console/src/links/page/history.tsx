import { useState } from "preact/hooks";
import { isAdmin, mayChange } from "../../api/rights.ts";
import type { Link, Revision } from "../../api/types.ts";
import { moment } from "../../shared/format.js";
import { Button } from "../../ui/buttons.tsx";
import { dialog } from "../../ui/dialog.tsx";
import { Loaded, useLoad } from "../../ui/loaded.tsx";
import { toast } from "../../ui/toast.tsx";
import { linkDialog, OUTDATED } from "../change/link-dialog.ts";
import { isFuture } from "../form/lifetime.ts";
import { eraseLink, readHistory, readLink, restoreLink } from "../link-api.ts";
import { withObstacles } from "../outlook.ts";
import { restoreChanges, revisionChanges } from "./differences.ts";

interface HistoryProps {
  link: Link;
  onChange: (link: Link) => void;
}

const Changes = ({ lines }: { lines: string[] }) => (
  <>
    {lines.map((line) => (
      <p key={line} class="change">
        {line}
      </p>
    ))}
  </>
);

const restoreDialog = (current: Link, { revision, at, link }: Revision) =>
  linkDialog({
    title: `Go back to ${moment(at)}?`,
    submit: "Restore",
    action: () => restoreLink(current, revision),
    body: (
      <>
        <Changes lines={restoreChanges(current, link)} />
        {link.expiresAt && !isFuture(link.expiresAt) && (
          <p class="warning">That expiry has passed, so the link will need renewing.</p>
        )}
        <p class="muted">The password goes back too. Spent visits stay spent.</p>
      </>
    ),
  });

function Entry({
  entry,
  earlier,
  link: current,
  onChange,
}: HistoryProps & { entry: Revision; earlier?: Revision }) {
  const { action, at, by, byName, link, revision, passwordChanged } = entry;
  const who = byName ?? by;

  async function restore(): Promise<void> {
    const restored = await restoreDialog(current, entry);
    if (restored === OUTDATED) return onChange(await readLink(current));
    if (!restored) return;
    toast(withObstacles("Restored", restored));
    onChange(restored);
  }

  return (
    <li>
      <div class="about">
        <strong>
          {action.charAt(0).toUpperCase() + action.slice(1)}
          {who && ` by ${who}`}
        </strong>
        <p class="muted">{moment(at)}</p>
        <Changes
          lines={
            earlier ? revisionChanges(earlier.link, link, passwordChanged) : [`Target: ${link.url}`]
          }
        />
      </div>
      {link.id === current.id &&
        action !== "deleted" &&
        revision !== current.revision &&
        mayChange(current) && (
          <Button
            class="quiet"
            label="Restore"
            name={`Restore the revision of ${moment(at)}`}
            action={restore}
          />
        )}
    </li>
  );
}

function EarlierLink({ link, onErase }: { link: Link; onErase: () => void }) {
  const made = moment(link.createdAt);

  async function erase(): Promise<void> {
    const erased = await dialog({
      title: `Erase the earlier /${link.code}?`,
      submit: "Erase for good",
      dangerous: true,
      action: () => eraseLink(link, true).then(() => true),
      body: (
        <>
          <p class="change">It led to {link.url}</p>
          <p class="muted">
            Its history goes with it, and this cannot be undone. The present link stays.
          </p>
        </>
      ),
    });
    if (!erased) return;
    toast("Erased");
    onErase();
  }

  return (
    <li>
      <div class="about">
        <h3>An earlier link with this code</h3>
        <p class="muted">Made {made}. It cannot be restored, since its code was taken again.</p>
      </div>
      {isAdmin() && (
        <Button class="quiet" label="Erase" name={`Erase the link of ${made}`} action={erase} />
      )}
    </li>
  );
}

async function readPages(
  link: Link,
  pages: number,
  cursor?: string,
): Promise<{ revisions: Revision[]; more: boolean }> {
  const { revisions, next } = await readHistory(link, { cursor });
  if (!next || pages === 1) return { revisions, more: next !== null };
  const rest = await readPages(link, pages - 1, next);
  return { ...rest, revisions: [...revisions, ...rest.revisions] };
}

/** Who changed the link and how, newest first. */
export function History({ link, onChange }: HistoryProps) {
  const [pages, setPages] = useState(1);
  const load = useLoad(() => readPages(link, pages), [link, pages]);
  return (
    <section class="stack">
      <h2>History</h2>
      <Loaded load={load} class="card flush">
        {({ revisions, more }) => (
          <div>
            <ul class="links history">
              {revisions.map((entry, n) => {
                const sameLink = (other?: Revision) =>
                  other?.link.id === entry.link.id ? other : undefined;
                return [
                  entry.link.id !== link.id && !sameLink(revisions[n - 1]) && (
                    <EarlierLink key={entry.link.id} link={entry.link} onErase={load.reload} />
                  ),
                  <Entry
                    key={entry.revision}
                    entry={entry}
                    earlier={sameLink(revisions[n + 1])}
                    link={link}
                    onChange={onChange}
                  />,
                ];
              })}
            </ul>
            {more && (
              <button type="button" class="more" onClick={() => setPages(pages + 1)}>
                Show earlier changes
              </button>
            )}
          </div>
        )}
      </Loaded>
    </section>
  );
}
