import { useLayoutEffect, useRef } from "preact/hooks";
import { mayChange, mayWrite } from "../../api/rights.ts";
import type { Link } from "../../api/types.ts";
import { count, day, moment, withoutScheme } from "../../shared/format.js";
import { linkAddress, linkName } from "../../shared/link-paths.js";
import { CopyButton } from "../../ui/copy.tsx";
import { Empty } from "../../ui/loaded.tsx";
import { useObserved } from "../../ui/observable.ts";
import { Badges } from "../badges.tsx";
import { LinkActions } from "../change/link-actions.tsx";
import type { Listing } from "./listing.ts";

interface RowsProps {
  listing: Listing;
  onUndo: (link: Link) => void;
}

function expiry({ expiresAt, status }: Link): string {
  if (status === "used") return "No visits left";
  if (!expiresAt) return "Never expires";
  return `${status === "expired" ? "Expired" : "Expires"} ${moment(expiresAt)}`;
}

const focusLink = (row?: Element | null) => row?.querySelector("a")?.focus();

function Row({ link, listing, onUndo }: RowsProps & { link: Link }) {
  const row = useRef<HTMLLIElement>(null);

  function onChange(now: Link): void {
    focusLink(row.current);
    listing.replace(link, now);
  }

  function onDelete(): void {
    focusLink(row.current?.nextElementSibling ?? row.current?.previousElementSibling);
    listing.remove(link);
  }

  return (
    <li ref={row}>
      {mayChange(link) ? (
        <label class="check pick">
          <input
            type="checkbox"
            aria-label={`Select ${link.code}`}
            checked={listing.isPicked(link)}
            onChange={(event) => listing.pick([link], event.currentTarget.checked)}
          />
        </label>
      ) : (
        mayWrite() && <span class="pick" />
      )}
      <div class="about">
        <div class="row">
          <a class="name clip" href={linkAddress(link)}>
            {linkName(link)}
          </a>
          <Badges link={link} />
        </div>
        <p class="muted clip">
          {link.title && <span class="title">{link.title}</span>}
          {withoutScheme(link.url)}
        </p>
        <p class="muted expiry">{expiry(link)}</p>
        {link.owner && (
          <p class="muted clip owner" title={link.owner}>
            Owner: {link.ownerName ?? link.owner}
          </p>
        )}
      </div>
      <div class="figures">
        <strong>{count(link.clicks ?? 0, "click")}</strong>
        <span class="muted">
          {listing.search.sorting?.sort === "lastClickAt" && link.lastClickAt
            ? `Last on ${day(link.lastClickAt)}`
            : `Made ${day(link.createdAt)}`}
        </span>
      </div>
      <div class="tools">
        <CopyButton text={link.shortUrl} class="quiet" />
        <LinkActions link={link} onChange={onChange} onDelete={onDelete} onUndo={onUndo} />
      </div>
    </li>
  );
}

function describeSearch({ search, searching, problem }: Listing): [status: string, button: string] {
  const progress = `${count(search.found, "link")} found in ${count(search.calls, "batch", "batches")}`;
  if (searching) return [`Searching older links… ${progress} so far.`, "Stop searching"];
  if (search.pending)
    return [problem ?? `Stopped with ${progress}. Older links may match.`, "Keep searching"];
  return ["", search.sorting ? "Show more links" : "Show older links"];
}

/** It says that there is no link only once every link has been looked at. */
export function Rows({ listing, onUndo }: RowsProps) {
  const { links, search } = useObserved(listing);
  const [status, label] = describeSearch(listing);
  const list = useRef<HTMLUListElement>(null);

  useLayoutEffect(() => {
    listing.fill();
    return () => listing.stop();
  }, [listing]);

  async function showMore(button: Element): Promise<void> {
    search.askForAnotherPage();
    await listing.fill();
    // Once the new rows are drawn, unless the user has gone on to something else.
    setTimeout(
      () =>
        [button, document.body].includes(document.activeElement ?? button) &&
        focusLink(list.current?.children[links.length]),
    );
  }

  return (
    <div>
      <ul class="links" ref={list}>
        {links.map((link) => (
          <Row key={link.id} link={link} listing={listing} onUndo={onUndo} />
        ))}
      </ul>
      {links.length === 0 &&
        search.finished &&
        (Object.keys(search.filter).length > 0 ? (
          <Empty title="No links match">
            Try other words, or clear a filter.
            {search.total !== undefined && " A new link can take a few minutes to be found."}
          </Empty>
        ) : (
          <Empty title="No links yet">Links show up here as they are made.</Empty>
        ))}
      <p class="search-status muted" role="status">
        {status}
      </p>
      <button
        type="button"
        class="more"
        hidden={search.finished}
        onClick={(event) => (listing.searching ? listing.stop() : showMore(event.currentTarget))}
      >
        {label}
      </button>
    </div>
  );
}
