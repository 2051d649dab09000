import { api } from "../api/client.ts";
import { reloadSession, session } from "../api/session.ts";
import type { Member, Role } from "../api/types.ts";
import { memberName, readMembers } from "../keys/owners.ts";
import { address } from "../shared/address.js";
import { Button } from "../ui/buttons.tsx";
import { SelectField, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Empty, Loaded, useLoad } from "../ui/loaded.tsx";
import type { Values } from "../ui/submit.ts";
import { toast } from "../ui/toast.tsx";
import { isCaller, removeDialog, roleDialog } from "./member-dialogs.tsx";
import { ROLES } from "./roles.ts";
import { TeamTabs } from "./team-tabs.tsx";

interface RowProps {
  member: Member;
  /** Whether a group admitted them, and so gives their role. */
  byGroup?: boolean;
  onChange: () => void;
}

function Row({ member, byGroup = false, onChange }: RowProps) {
  const name = memberName(member);

  function changed(notice: string | undefined): void {
    if (notice) toast(notice);
    if (notice && isCaller(member)) reloadSession();
    else onChange();
  }

  return (
    <li class="key">
      <div class="about">
        <div class="row">
          <a class="name clip" href={address("#/", { owner: member.id })}>
            {name}
          </a>
          <span class="badge">{member.role}</span>
          {byGroup && <span class="badge">by group</span>}
        </div>
        <p class="muted">{member.name ? member.email : "Has not signed in yet"}</p>
      </div>
      {!byGroup && (
        <Button
          class="quiet"
          label="Role"
          name={`Role of ${name}`}
          action={async () => changed((await roleDialog(member)) && "Saved")}
        />
      )}
      <Button
        class="quiet"
        label="Remove"
        name={`Remove ${name}`}
        action={async () => changed(await removeDialog(member, byGroup))}
      />
    </li>
  );
}

export function MembersPage() {
  const load = useLoad(readMembers, []);

  async function add({ email = "", role }: Values, form: HTMLFormElement): Promise<void> {
    await api.POST("/api/v1/members", { body: { email, role: role as Role } }).finally(load.reload);
    form.reset();
    toast("Added. Linklet sends no mail, so tell them the console's address");
  }

  return (
    <div class="stack">
      <TeamTabs current="#/members" />
      <section class="card stack">
        <h1>Members</h1>
        {!session.signIn && (
          <p class="muted">
            Members can sign in once this service is connected to your company's provider.{" "}
            <a class="name" href="console/manual-teams.html" target="_blank" rel="noopener">
              See how
            </a>
          </p>
        )}
        <Form action={add}>
          <div class="paste">
            <TextField label="E-mail address" name="email" placeholder="name@example.com" />
            <SelectField label="Role" name="role" options={ROLES} />
            <button type="submit" class="primary">
              Add member
            </button>
          </div>
        </Form>
      </section>
      <Loaded load={load} class="card flush">
        {({ members, groupMembers }) =>
          members.length + groupMembers.length === 0 ? (
            <Empty title="No members yet">Until you add some, only API keys get in.</Empty>
          ) : (
            <ul class="links">
              {members.map((member) => (
                <Row key={member.id} member={member} onChange={load.reload} />
              ))}
              {groupMembers.map((member) => (
                <Row key={member.id} member={member} byGroup onChange={load.reload} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </div>
  );
}
