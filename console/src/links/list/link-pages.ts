import { answer, api } from "../../api/client.ts";
import type { Link, LinkFilter, Sorting } from "../../api/types.ts";

const OWNER_ID = /^((p_)?[0-9a-f]{16}|admin)$/;

export interface LinkPage {
  links: Link[];
  next: string | null;
  /** Only a search knows it. */
  total?: number;
}

/** Whether only a search understands the filter. The plain list and a bulk change would match fewer links. */
export const hasWords = ({ q, owner }: LinkFilter): boolean =>
  q !== undefined || (owner != null && !OWNER_ID.test(owner));

/** With no words and no sorting, the page comes from the plain list, which has a new link at once. */
export function readPage(
  filter: LinkFilter,
  sorting: Sorting | undefined,
  limit: number,
  cursor: string | null | undefined,
): Promise<LinkPage> {
  const query = { ...filter, limit, cursor };
  return sorting || hasWords(filter)
    ? answer(api.GET("/api/v1/search", { params: { query: { ...query, ...sorting } } }))
    : answer(api.GET("/api/v1/links", { params: { query } }));
}
