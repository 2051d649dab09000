import { session } from "../api/session.ts";
import { type Option, SelectField } from "../ui/fields.tsx";

/** A choice of the other workspaces, to move links to. */
export const DestinationField = () => (
  <SelectField
    label="Move to"
    name="workspace"
    options={session.workspaces
      .filter(({ name }) => name !== session.workspace)
      .map(({ name, title }): Option => [name, title])}
  >
    <p class="hint">Clicks and history go along, and the short address stays the same.</p>
  </SelectField>
);
