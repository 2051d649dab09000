import type { Role } from "../api/types.ts";

/** What a key's scope or a person's role allows. */
export const ROLES: [Role, string][] = [
  ["write", "Write: make links, change its own"],
  ["editor", "Editor: also change others' open links"],
  ["read", "Read: see links and reports"],
  ["admin", "Admin: everything"],
];
