import { answer, api } from "../api/client.ts";
import { unless } from "../api/failure.ts";
import { enterWorkspace, reloadSession } from "../api/session.ts";
import type { Workspace } from "../api/types.ts";
import { count } from "../shared/format.js";
import { Button } from "../ui/buttons.tsx";
import { dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { Loaded, useLoad } from "../ui/loaded.tsx";
import { toast } from "../ui/toast.tsx";
import { TeamTabs } from "./team-tabs.tsx";
import { readAllDomains, readSettings, WorkspaceFields } from "./workspace-fields.tsx";

const createDialog = async () =>
  dialog({
    title: "New workspace",
    submit: "Create workspace",
    action: (values) =>
      api.POST("/api/v1/workspaces", {
        body: { ...readSettings(values), name: values.name?.trim() ?? "" },
      }),
    body: (
      <>
        <TextField label="Name" name="name" placeholder="marketing">
          <p class="hint">Lower-case letters, digits and hyphens. It cannot be changed later.</p>
        </TextField>
        <WorkspaceFields domains={await readAllDomains()} />
      </>
    ),
  });

const editDialog = async (workspace: Workspace) =>
  dialog({
    title: `Edit ${workspace.title}`,
    submit: "Save",
    action: (values) =>
      api.PATCH("/api/v1/workspaces/{name}", {
        params: { path: { name: workspace.name } },
        body: readSettings(values),
      }),
    body: <WorkspaceFields workspace={workspace} domains={await readAllDomains()} />,
  });

const deleteDialog = ({ name, title }: Workspace) =>
  dialog({
    title: `Delete ${title}?`,
    submit: "Delete workspace",
    dangerous: true,
    async action() {
      await api
        .DELETE("/api/v1/workspaces/{name}", { params: { path: { name } } })
        .catch(unless(404));
      return true;
    },
    body: (
      <p class="muted">
        Its keys, members, webhooks and shares go with it, for good. Move or delete its links first.
      </p>
    ),
  });

/** The session lists the workspaces too, so it is read again after each change. */
async function change(asked: Promise<unknown>, notice: string): Promise<void> {
  if (await asked) toast(notice);
  reloadSession();
}

function Row({ workspace }: { workspace: Workspace }) {
  const { name, title, domains } = workspace;
  const groups = Object.keys(workspace.groups).length;
  const button = (verb: string, action: () => unknown) => (
    <Button class="quiet" label={verb} name={`${verb} ${title}`} action={action} />
  );
  return (
    <li class="key">
      <div class="about">
        <p class="clip">
          <strong>{title}</strong>
        </p>
        <p class="muted">
          {[name, ...domains, ...(groups > 0 ? [count(groups, "group")] : [])].join(" · ")}
        </p>
      </div>
      {button("Open", () => enterWorkspace(name, "#/members"))}
      {button("Edit", () => change(editDialog(workspace), "Saved"))}
      {name !== "default" && button("Delete", () => change(deleteDialog(workspace), "Deleted"))}
    </li>
  );
}

export function WorkspacesPage() {
  const load = useLoad(() => answer(api.GET("/api/v1/workspaces")), []);
  return (
    <div class="stack">
      <TeamTabs current="#/workspaces" />
      <div class="heading">
        <h1>Workspaces</h1>
        <Button
          class="primary"
          label="New workspace"
          action={() => change(createDialog(), "Created")}
        />
      </div>
      <p class="muted">
        Each has its own links, campaigns, keys, members and figures, and sees no other's.
      </p>
      <Loaded load={load} class="card flush">
        {({ workspaces }) => (
          <ul class="links">
            {workspaces.map((workspace) => (
              <Row key={workspace.name} workspace={workspace} />
            ))}
          </ul>
        )}
      </Loaded>
    </div>
  );
}
