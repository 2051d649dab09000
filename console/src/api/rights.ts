import { caller, session } from "./session.ts";
import type { Link } from "./types.ts";

// These only decide which buttons show; the service has the rules.

export const isAdmin = (): boolean => session.role === "admin";

export const mayWrite = (): boolean => session.role !== null && session.role !== "read";

export const mayShare = (): boolean => isAdmin() || session.role === "editor";

export const mayMove = (): boolean => session.serviceAdmin && session.workspaces.length > 1;

export function mayChange(link: Link): boolean {
  const { role } = session;
  // An editor sees nobody else's secret link, so it may change every unlocked one that it sees.
  const mayEdit = role === "editor" || (role === "write" && link.owner === caller()?.id);
  return isAdmin() || (mayEdit && !link.locked);
}
