import { answer, api } from "../api/client.ts";
import type { Member, Role } from "../api/types.ts";
import { readKeys } from "./key-names.ts";

/** A key or a person. */
export interface Owner {
  id: string;
  name: string;
  role: Role;
  createdAt?: string;
}

export const readMembers = () => answer(api.GET("/api/v1/members"));

export const memberName = ({ id, name, email }: Member): string => name ?? email ?? id;

/** For admins. A personal key is none, since it acts as its person. */
export async function readOwners(): Promise<Owner[]> {
  const [{ members, groupMembers }, keys] = await Promise.all([readMembers(), readKeys()]);
  return [
    ...[...members, ...groupMembers].map((member) => ({ ...member, name: memberName(member) })),
    ...keys.filter(({ member }) => !member).map((key) => ({ ...key, role: key.scope })),
  ];
}
