import { useRef } from "preact/hooks";
import { isAdmin } from "../../api/rights.ts";
import type { Link, LinkEdit } from "../../api/types.ts";
import { OwnerField } from "../../keys/owner-field.tsx";
import { fieldError } from "../../shared/errors.js";
import { count, moment, withoutScheme } from "../../shared/format.js";
import { DestinationField } from "../../team/destination-field.tsx";
import { Checkbox } from "../../ui/fields.tsx";
import { useFormValues } from "../../ui/form.tsx";
import { endOf, isFuture, readLifetime } from "../form/lifetime.ts";
import { LifetimeFields } from "../form/lifetime-fields.tsx";
import { LinkChoices, OptionFields, UrlField } from "../form/link-fields.tsx";
import { readEdit } from "../form/link-values.ts";
import { deleteLink, editLink, eraseLink, moveLink, readLink } from "../link-api.ts";
import { describeObstacles } from "../outlook.ts";
import { linkDialog } from "./link-dialog.ts";

/** Reads the link again, because visits are spent without a change of its revision. */
async function requireVisitsLeft(link: Link, { type, maxVisits }: LinkEdit): Promise<void> {
  const limit = type === "once" ? 1 : maxVisits;
  if (!limit) return;
  const { id, visits } = await readLink(link);
  if (id !== link.id || visits < limit) return;
  const spent = `This link has had ${count(visits, "visit")}`;
  throw type === "once"
    ? fieldError("type", `${spent}, so Once would end it for good. Make a new link instead.`)
    : fieldError("maxVisits", `${spent}, so this limit would end it. Choose a higher one.`);
}

export const editDialog = (link: Link) =>
  linkDialog({
    title: `Edit /${link.code}`,
    submit: "Save",
    async action(values) {
      const edit = readEdit(link, values);
      await requireVisitsLeft(link, edit);
      return editLink(link, edit);
    },
    body: (
      <>
        <UrlField link={link} />
        <LinkChoices link={link} />
        <div class="grid">
          <OptionFields link={link} />
        </div>
      </>
    ),
  });

function RenewFields({ link }: { link: Link }) {
  const element = useRef<HTMLDivElement>(null);
  const values = useFormValues(element);
  const expiresAt = endOf(values, link.expiresAt);
  const obstacles = describeObstacles({ ...link, expiresAt });
  return (
    <>
      <p class="muted">
        It {isFuture(link.expiresAt) ? "expires" : "expired"} on {moment(link.expiresAt)}.
      </p>
      <div class="choices" ref={element}>
        <LifetimeFields values={values} label="Extend by" />
      </div>
      <p role="status">
        {expiresAt &&
          (obstacles
            ? `It will expire on ${moment(expiresAt)}. ${obstacles}`
            : `It will work until ${moment(expiresAt)}.`)}
      </p>
    </>
  );
}

/** The added time counts from the present expiry, so a renewal never shortens a link's life. */
export const renewDialog = (link: Link) =>
  linkDialog({
    title: `Renew /${link.code}`,
    submit: "Renew",
    action(values) {
      const lifetime = readLifetime(values, link.expiresAt);
      if (Date.parse(lifetime.expiresAt ?? "") <= Date.parse(link.expiresAt ?? ""))
        throw fieldError("expiresAt", `Choose a time after ${moment(link.expiresAt)}.`);
      return editLink(link, lifetime);
    },
    body: <RenewFields link={link} />,
  });

export const ownerDialog = (link: Link) =>
  linkDialog({
    title: `Owner of /${link.code}`,
    submit: "Save",
    action: ({ owner, locked }) =>
      editLink(link, { locked: Boolean(locked), owner: owner || undefined }),
    body: (
      <>
        <OwnerField
          label="Owner"
          keep={`Keep: ${link.ownerName ?? link.owner ?? "nobody"}`}
          except={link.owner}
        />
        <Checkbox
          name="locked"
          label="Locked: only admins can change or delete it"
          initial={link.locked}
        />
      </>
    ),
  });

export const moveDialog = (link: Link) =>
  linkDialog({
    title: `Move /${link.code}`,
    submit: "Move link",
    action: ({ workspace = "" }) => moveLink(link, workspace).then(() => workspace),
    body: <DestinationField />,
  });

export const deleteDialog = (link: Link) =>
  linkDialog({
    title: `Delete /${link.code}?`,
    submit: "Delete link",
    dangerous: true,
    async action({ erase }) {
      await (erase ? eraseLink(link, false) : deleteLink(link));
      return erase ? "erased" : "deleted";
    },
    body: (
      <>
        <p class="muted">
          {withoutScheme(link.shortUrl)} will stop working for everyone who has it. It can be
          restored for a while, from the list of deleted links.
        </p>
        {isAdmin() && (
          <Checkbox
            name="erase"
            label="Erase it for good, with its history and any earlier links that had its code. This cannot be undone"
          />
        )}
      </>
    ),
  });
