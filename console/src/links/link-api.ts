import { answer, api } from "../api/client.ts";
import { unless } from "../api/failure.ts";
import type { Link, LinkEdit, LinkName, LinkVersion } from "../api/types.ts";
import { settle } from "../ui/settle.ts";

/** How far a lifetime may lie from the time of the write that set it. */
const LIFETIME_SLACK_MS = 5000;

/** The API writes a code's slash as a colon. */
export const named = ({ code, domain, inWorkspace }: LinkName) => ({
  path: { code: code.replaceAll("/", ":") },
  query: { domain: domain ?? undefined },
  header: { "Linklet-Workspace": inWorkspace },
});

/** For a write that the service refuses unless the link is still as it was shown. */
const unchanged = (link: LinkVersion) => ({
  ...named(link),
  header: { ...named(link).header, "If-Match": `"${link.id}.${link.revision}"` },
});

export const readLink = (name: LinkName): Promise<Link> =>
  answer(api.GET("/api/v1/links/{code}", { params: named(name) }));

export function readHistory(name: LinkName, page: { cursor?: string | null; limit?: number }) {
  const params = named(name);
  return answer(
    api.GET("/api/v1/links/{code}/history", {
      params: { ...params, query: { ...params.query, ...page } },
    }),
  );
}

/** The same link as it is now; undefined if it is deleted, or its code has gone to another. */
async function present(link: LinkVersion): Promise<Link | undefined> {
  const now = await readLink(link).catch(unless(404));
  return now?.id === link.id ? now : undefined;
}

/** The link, if it has been written since it was shown and passes the test. */
async function changedSince(
  link: LinkVersion,
  test: (now: Link) => boolean = () => true,
): Promise<Link | undefined> {
  const now = await present(link);
  return now && now.revision !== link.revision && test(now) ? now : undefined;
}

/** The service tidies targets and labels, so only the other fields can be held against what was sent. */
export function hasEdit(
  link: Link,
  { ttl, expiresAt, password, type, maxVisits, disabled, locked, owner }: LinkEdit,
): boolean {
  const end =
    typeof ttl === "number"
      ? Date.parse(link.updatedAt) + ttl * 1000
      : expiresAt && Date.parse(expiresAt);
  return (
    (!end || Math.abs(Date.parse(link.expiresAt ?? "") - end) < LIFETIME_SLACK_MS) &&
    (password === undefined || link.hasPassword === (password !== null)) &&
    Object.entries({ type, maxVisits, disabled, locked, owner }).every(
      ([name, sent]) => sent === undefined || link[name as keyof Link] === sent,
    )
  );
}

export async function editLink(link: Link, body: LinkEdit): Promise<Link> {
  const changed = await settle(
    () => answer(api.PATCH("/api/v1/links/{code}", { params: unchanged(link), body })),
    () => changedSince(link, (now) => hasEdit(now, body)),
  );
  const { clicks, firstClickAt, lastClickAt } = link;
  return changed.clicks === null ? { ...changed, clicks, firstClickAt, lastClickAt } : changed;
}

export const moveLink = (link: Link, workspace: string): Promise<Link> =>
  settle(
    () =>
      answer(api.PATCH("/api/v1/links/{code}", { params: unchanged(link), body: { workspace } })),
    () => present({ ...link, inWorkspace: workspace }),
  );

export const deleteLink = (link: LinkVersion): Promise<unknown> =>
  settle<unknown>(
    () => api.DELETE("/api/v1/links/{code}", { params: unchanged(link) }).catch(unless(404)),
    async () => ((await present(link)) ? undefined : true),
  );

/** Erases the link and all that had its code before, or with `only`, just this one. */
export function eraseLink(link: LinkVersion, only: boolean): Promise<unknown> {
  const params = only ? named(link) : unchanged(link);
  const query = { ...params.query, erase: true, id: only ? link.id : undefined };
  return api.DELETE("/api/v1/links/{code}", { params: { ...params, query } }).catch(unless(404));
}

/** Brings back whatever was last deleted at the link's address. */
export const undeleteLink = (link: LinkVersion): Promise<Link> =>
  settle(
    () => answer(api.POST("/api/v1/links/{code}/restore", { params: named(link), body: {} })),
    () => present(link),
  );

/** Without a revision, brings back a link that is deleted at this very version. */
export const restoreLink = (link: LinkVersion, revision?: number): Promise<Link> =>
  settle(
    () =>
      answer(
        api.POST("/api/v1/links/{code}/restore", { params: unchanged(link), body: { revision } }),
      ),
    () => changedSince(link),
  );
