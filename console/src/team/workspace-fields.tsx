import { useRef } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { Role, Workspace, WorkspaceEdit } from "../api/types.ts";
import { Checkbox, ErrorSlot, SelectField, TextField } from "../ui/fields.tsx";
import { useFormValues } from "../ui/form.tsx";
import { filledRows, type Values } from "../ui/submit.ts";
import { ROLES } from "./roles.ts";

const DOMAIN = "domain:";

export async function readAllDomains(): Promise<string[]> {
  const list = await answer(api.GET("/api/v1/domains", { params: { query: { all: true } } }));
  return list.domains.map(({ domain }) => domain);
}

export const readSettings = (values: Values): WorkspaceEdit => ({
  title: values.title?.trim() || null,
  domains: Object.keys(values)
    .filter((name) => name.startsWith(DOMAIN))
    .map((name) => name.slice(DOMAIN.length)),
  groups: Object.fromEntries(
    filledRows(values, "group").map((n) => [values[`group${n}`], values[`role${n}`] as Role]),
  ),
});

/** A row for each group, and always an empty one for the next. */
function GroupFields({ groups }: { groups: [string, Role][] }) {
  const element = useRef<HTMLFieldSetElement>(null);
  const lastFilled = filledRows(useFormValues(element), "group").at(-1) ?? -1;
  return (
    <fieldset class="stack" ref={element}>
      <legend>Groups of your provider that may sign in</legend>
      {Array.from({ length: Math.max(groups.length, lastFilled + 1) + 1 }, (_, n) => (
        <div class="paste" key={n}>
          <TextField label={`Group ${n + 1}`} name={`group${n}`} initial={groups[n]?.[0]} />
          <SelectField
            label={`Role of group ${n + 1}`}
            name={`role${n}`}
            options={ROLES}
            initial={groups[n]?.[1]}
          />
        </div>
      ))}
      <ErrorSlot answersFor="groups" />
    </fieldset>
  );
}

interface FieldsProps {
  workspace?: Workspace;
  /** All of the service's. */
  domains: string[];
}

export function WorkspaceFields({ workspace, domains }: FieldsProps) {
  const own = workspace?.domains ?? [];
  return (
    <>
      <TextField label="Title" name="title" initial={workspace?.title} placeholder="Marketing" />
      {(domains.length > 1 || own.length > 0) && (
        <fieldset>
          <legend>Its own domains, which are then closed to other workspaces</legend>
          <div class="checks">
            {[...new Set([...domains, ...own])].map((host) => (
              <Checkbox key={host} name={DOMAIN + host} label={host} initial={own.includes(host)} />
            ))}
          </div>
          <ErrorSlot answersFor="domains" />
        </fieldset>
      )}
      <GroupFields groups={Object.entries(workspace?.groups ?? {})} />
    </>
  );
}
