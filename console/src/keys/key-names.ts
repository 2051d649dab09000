import { answer, api } from "../api/client.ts";
import type { Key } from "../api/types.ts";
import { day } from "../shared/format.js";

type Named = Pick<Key, "id" | "name"> & Partial<Pick<Key, "createdAt">>;

export const readKeys = async (revoked = false): Promise<Key[]> =>
  (await answer(api.GET("/api/v1/keys", { params: { query: { revoked } } }))).keys;

export const sameName = (one: string, other: string): boolean =>
  one.trim().toLowerCase() === other.trim().toLowerCase();

export const hasNamesake = (key: Named, keys: Named[]): boolean =>
  keys.some(({ id, name }) => id !== key.id && sameName(name, key.name));

/** A key's name, with its id and date where that alone would not tell it from another. */
export const keyLabel = (key: Named, keys: Named[]): string =>
  hasNamesake(key, keys)
    ? `${key.name} (${[key.id, key.createdAt && day(key.createdAt)].filter(Boolean).join(", ")})`
    : key.name;
