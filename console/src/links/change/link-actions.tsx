import { unless } from "../../api/failure.ts";
import { isAdmin, mayChange, mayMove } from "../../api/rights.ts";
import { enterWorkspace } from "../../api/session.ts";
import type { Link } from "../../api/types.ts";
import { linkAddress } from "../../shared/link-paths.js";
import { Button } from "../../ui/buttons.tsx";
import { toast, toastWithUndo } from "../../ui/toast.tsx";
import { readLink, undeleteLink } from "../link-api.ts";
import { withObstacles } from "../outlook.ts";
import { deleteDialog, editDialog, moveDialog, ownerDialog, renewDialog } from "./dialogs.tsx";
import { OUTDATED, type Outcome } from "./link-dialog.ts";

interface ActionProps {
  link: Link;
  /** On a link's own page, which has room for all buttons. */
  all?: boolean;
  onChange: (link: Link) => void;
  onDelete: () => void;
  /** Gets the link back after a delete. */
  onUndo: (link: Link) => void;
}

const rulesDialog = async (link: Link) =>
  (await import("../rules/rule-editor.tsx")).rulesDialog(link);

/** The buttons that the caller may use on a link. */
export function LinkActions({ link, all, onChange, onDelete, onUndo }: ActionProps) {
  async function catchUp(): Promise<void> {
    const now = await readLink(link).catch(unless(404));
    if (now) onChange(now);
    else onDelete();
  }

  async function change(
    open: (link: Link) => Promise<Outcome<Link>>,
    notice: string,
  ): Promise<void> {
    const changed = await open(link);
    if (changed === OUTDATED) return catchUp();
    if (!changed) return;
    toast(withObstacles(notice, changed));
    onChange(changed);
  }

  async function restore(onRestored: (link: Link) => void): Promise<void> {
    const restored = await undeleteLink(link);
    toast(withObstacles("Restored", restored));
    onRestored(restored);
  }

  async function remove(): Promise<void> {
    const outcome = await deleteDialog(link);
    if (outcome === OUTDATED) return catchUp();
    if (!outcome) return;
    if (outcome === "erased") toast("Erased");
    else toastWithUndo("Deleted", () => restore(onUndo));
    onDelete();
  }

  async function move(): Promise<void> {
    const workspace = await moveDialog(link);
    if (workspace === OUTDATED) return catchUp();
    if (!workspace) return;
    toast(`Moved. You are now in ${workspace}`);
    enterWorkspace(workspace, linkAddress(link));
  }

  const button = (label: string, action: () => unknown) => (
    <Button
      class={all ? undefined : "quiet"}
      label={label}
      name={`${label} ${link.code}`}
      action={action}
    />
  );

  if (!mayChange(link)) return null;
  if (link.status === "deleted") return button("Restore", () => restore(onChange));
  return (
    <>
      {button("Edit", () => change(editDialog, "Saved"))}
      {link.expiresAt &&
        link.status !== "used" &&
        button("Renew", () => change(renewDialog, "Renewed"))}
      {all && button("Rules", () => change(rulesDialog, "Saved"))}
      {all && isAdmin() && button("Owner", () => change(ownerDialog, "Saved"))}
      {all && mayMove() && button("Move", move)}
      {button("Delete", remove)}
    </>
  );
}
