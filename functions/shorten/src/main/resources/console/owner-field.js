import { json } from "./api.js";
import { field, select } from "./forms.js";

const FIRST_ADMIN = { id: "admin", name: "First admin key" };

/** A choice of the keys that can own links, other than `exceptId`. `keep` labels the choice of none. */
export async function ownerField(label, keep, exceptId) {
  const { keys } = await json("keys");
  const owners = [...keys.filter(({ scope }) => scope !== "read"), FIRST_ADMIN].filter(
    ({ id }) => id !== exceptId,
  );
  return field(label, select("owner", [["", keep], ...owners.map(({ id, name }) => [id, name])]));
}
