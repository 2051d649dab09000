import { type Option, SelectField } from "../ui/fields.tsx";
import { LoadFailure, useLoad } from "../ui/loaded.tsx";
import { keyLabel } from "./key-names.ts";
import { readOwners } from "./owners.ts";

const FIRST_ADMIN = { id: "admin", name: "First admin key" };

interface OwnerProps {
  label: string;
  /** The label of the choice of none. */
  keep: string;
  except?: string | null;
  initial?: string;
  answersFor?: string;
  /** Whether to offer those who can only read. */
  readers?: boolean;
}

/** A choice of the people and keys that can own links. */
export function OwnerField({ keep, except, readers, ...field }: OwnerProps) {
  const load = useLoad(readOwners, []);
  const all = [...(load.value ?? []).filter(({ role }) => readers || role !== "read"), FIRST_ADMIN];
  const owners = all
    .filter(({ id }) => id !== except)
    .map((owner): Option => [owner.id, keyLabel(owner, all)]);
  return (
    <SelectField {...field} name="owner" options={[["", keep], ...owners]}>
      <LoadFailure load={load} what="The list of keys and members" />
    </SelectField>
  );
}
