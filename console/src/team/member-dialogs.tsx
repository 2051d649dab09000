import { answer, api } from "../api/client.ts";
import { failureOf, unless } from "../api/failure.ts";
import { caller } from "../api/session.ts";
import type { Member, Role } from "../api/types.ts";
import { OwnerField } from "../keys/owner-field.tsx";
import { memberName } from "../keys/owners.ts";
import { dialog } from "../ui/dialog.tsx";
import { SelectField } from "../ui/fields.tsx";
import { Status, StatusLine } from "../ui/job.tsx";
import { ROLES } from "./roles.ts";

export const isCaller = ({ id }: Member): boolean => id === caller()?.id;

export const roleDialog = (member: Member) =>
  dialog({
    title: `Role of ${memberName(member)}`,
    submit: "Save",
    action: ({ role }) =>
      answer(
        api.PATCH("/api/v1/members/{id}", {
          params: { path: { id: member.id } },
          body: { role: role as Role },
        }),
      ),
    body: (
      <>
        <SelectField label="Role" name="role" options={ROLES} initial={member.role} />
        {isCaller(member) && <p class="warning">This is you. Only an admin can change it back.</p>}
      </>
    ),
  });

/** The service hands over as many links as it has time for, and is asked again for the rest. */
async function remove(
  { id }: Member,
  handOver: string | undefined,
  signal: AbortSignal,
  status: Status,
): Promise<void> {
  for (;;) {
    try {
      await api
        .DELETE("/api/v1/members/{id}", { params: { path: { id }, query: { handOver } } })
        .catch(unless(404));
      return;
    } catch (thrown) {
      const { type } = failureOf(thrown);
      if (signal.aborted || !type?.endsWith("unfinished")) throw thrown;
      status.set("Removed. Still handing over the links…");
    }
  }
}

/** Resolves to a sentence that says what was done, unless it is cancelled. */
export function removeDialog(member: Member, byGroup: boolean): Promise<string | undefined> {
  const status = new Status();
  return dialog({
    title: `Remove ${memberName(member)}?`,
    submit: "Remove member",
    dangerous: true,
    async action({ owner }, signal) {
      await remove(member, owner || undefined, signal, status).finally(() => status.set(""));
      return owner ? "Removed, and their links handed over" : "Removed. Their links are unchanged";
    },
    body: (
      <>
        <p class="muted">
          Their sessions and personal keys stop working here within 30 seconds. Their links go on
          working.
        </p>
        <OwnerField
          label="Hand their links to"
          keep="Nobody for now"
          except={member.id}
          answersFor="handOver"
        />
        <StatusLine status={status} />
        {byGroup && (
          <p class="warning">
            They can sign in again until they are taken out of the group at your provider.
          </p>
        )}
        {isCaller(member) && <p class="warning">This is you. Only an admin can add you again.</p>}
      </>
    ),
  });
}
