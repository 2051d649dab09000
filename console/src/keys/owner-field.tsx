import { type Option, SelectField } from "../ui/fields.tsx";
import { LoadFailure, useLoad } from "../ui/loaded.tsx";
import { keyLabel, readKeys } from "./key-names.ts";

const FIRST_ADMIN = { id: "admin", name: "First admin key" };

interface OwnerProps {
  label: string;
  /** The label of the choice of none. */
  keep: string;
  except: string | null;
}

/** A choice of the keys that can own links. */
export function OwnerField({ label, keep, except }: OwnerProps) {
  const load = useLoad(readKeys, []);
  const keys = [...(load.value ?? []).filter(({ scope }) => scope !== "read"), FIRST_ADMIN];
  const owners = keys
    .filter(({ id }) => id !== except)
    .map((key): Option => [key.id, keyLabel(key, keys)]);
  return (
    <SelectField label={label} name="owner" options={[["", keep], ...owners]}>
      <LoadFailure load={load} what="The list of keys" />
    </SelectField>
  );
}
