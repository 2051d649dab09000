package dev.linklet.features.links.change;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.link.Link;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.audit.Audit;
import dev.linklet.features.workspaces.KnownWorkspaces;
import dev.linklet.features.workspaces.WorkspaceProfile;
import dev.linklet.platform.fault.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The wish to put links into another workspace.
 *
 * @param campaign the name of the campaign that moves whole, if one does
 */
record Move(Workspace destination, @Nullable String campaign) {
  /** Empty unless the patch names another workspace than the actor's. */
  static Optional<Move> askedBy(
      Actor actor, LinkPatch patch, @Nullable String campaign, KnownWorkspaces workspaces) {
    String name = patch.value(LinkPatch.WORKSPACE).orElse("").strip();
    if (!patch.has(LinkPatch.WORKSPACE) || name.equals(actor.workspace().name())) {
      return Optional.empty();
    }
    AccessPolicy.requireForField(actor, Permission.MANAGE_SERVICE, LinkPatch.WORKSPACE.name());
    WorkspaceProfile found =
        workspaces
            .named(name)
            .orElseThrow(
                () ->
                    Refusal.invalid(LinkPatch.WORKSPACE.name(), "must be the name of a workspace"));
    return Optional.of(new Move(found.workspace(), campaign));
  }

  Link applyTo(Link link) {
    String own = link.origin().campaign();
    if (own != null && !own.equals(campaign)) {
      throw Refusal.invalid(
          LinkPatch.WORKSPACE.name(),
          "cannot change for only some links of the campaign "
              + own
              + "; move it whole, by a bulk change with that campaign as its only filter");
    }
    return link.in(destination);
  }

  /** Neither workspace learns the other's name. */
  void record(Audit audit, Actor actor, String links) {
    audit.record(actor, AuditAction.LINKS_MOVED_OUT, links);
    audit.recordIn(destination, actor, AuditAction.LINKS_MOVED_IN, links);
  }
}
