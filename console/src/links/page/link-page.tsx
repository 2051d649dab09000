import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { unless } from "../../api/failure.ts";
import type { Link, LinkName } from "../../api/types.ts";
import { viewState } from "../../shared/address.js";
import { codeIn, linkAddress } from "../../shared/link-paths.js";
import { readHistory, readLink } from "../link-api.ts";
import { lastList } from "../list/list-address.ts";
import { History } from "./history.tsx";
import { LinkClicks } from "./link-clicks.tsx";
import { Summary } from "./summary.tsx";

const UnderBack = ({ children }: { children: ComponentChildren }) => (
  <div class="stack">
    <a class="back" href={lastList()}>
      ← All links
    </a>
    {children}
  </div>
);

function LinkPage({ first }: { first: Link }) {
  const [link, setLink] = useState(first);
  return (
    <div class="stack wide">
      <UnderBack>
        <Summary link={link} onChange={setLink} />
      </UnderBack>
      {link.status !== "deleted" && <LinkClicks link={link} />}
      <History link={link} onChange={setLink} />
    </div>
  );
}

/** `successor` is the link that has the code now, if any. */
const Gone = ({ successor }: { successor?: Link }) => (
  <UnderBack>
    <section class="card stack">
      <h1>This link was deleted</h1>
      <p class="muted">Its clicks stay in the daily reports.</p>
      {successor && (
        <a href={linkAddress(successor)}>Open the other link that now has /{successor.code}</a>
      )}
    </section>
  </UnderBack>
);

/** A deleted link is known only to its history. */
const find = async (name: LinkName): Promise<Link | undefined> =>
  (await readLink(name).catch(unless(404))) ??
  (await readHistory(name, { limit: 1 })).revisions[0]?.link;

/** An `id` in the address names one link, and never a later one with the same code. */
export async function openLinkPage(segment: string): Promise<ComponentChildren> {
  const { id, domain = null } = viewState().values;
  const finding = find({ code: codeIn(segment), domain });
  const link = await (id ? finding.catch(unless(404)) : finding);
  return link && (!id || link.id === id) ? (
    <LinkPage first={link} />
  ) : (
    <Gone successor={link?.status === "deleted" ? undefined : link} />
  );
}
