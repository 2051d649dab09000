package dev.linklet.features.links.change;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.features.audit.Audit;
import dev.linklet.features.campaigns.CampaignUpkeep;
import org.jspecify.annotations.Nullable;

/** What a bulk change does besides changing links: to their campaign, and to the audit. */
public record BulkEffects(CampaignUpkeep campaigns, Audit audit) {
  void before(BulkCommand command, @Nullable Move move) {
    if (move != null && move.campaign() != null) {
      campaigns.checkMove(move.campaign(), move.destination());
      if (!command.dryRun()) {
        campaigns.arrive(move.campaign(), move.destination());
      }
    }
  }

  /** Not for a dry run. */
  void after(Actor actor, BulkCommand command, @Nullable Move move, BulkEditor.Result result) {
    if (result.changed() > 0) {
      record(actor, command, move, result.changed());
    }
    BulkChange change = command.change();
    if (change == null) {
      return;
    }
    String campaign = command.filter().wholeCampaign();
    String newOwner = change.patch().value(LinkPatch.OWNER).orElse(null);
    if (campaign != null && result.tookEffect()) {
      campaigns.follow(actor, campaign, newOwner, change::applyTo);
    }
    String leaver = command.filter().wholeOwner();
    if (leaver != null
        && newOwner != null
        && result.failures().isEmpty()
        && result.next() == null) {
      campaigns.handOver(leaver, newOwner);
    }
    if (campaign != null && move != null && result.next() == null) {
      campaigns.leave(campaign, move.destination());
    }
  }

  /** A filter's values can be targets or external ids, so only a campaign is named. */
  private void record(Actor actor, BulkCommand command, @Nullable Move move, int count) {
    String campaign = command.filter().campaign();
    String links =
        count
            + (count == 1 ? " link" : " links")
            + (campaign == null ? "" : " of the campaign " + campaign);
    if (move != null) {
      move.record(audit, actor, links);
    } else if (command.change() != null) {
      audit.record(
          actor,
          AuditAction.LINKS_CHANGED,
          links + ": " + String.join(", ", command.change().fields()));
    } else {
      audit.record(
          actor,
          command.action() == BulkCommand.Action.ERASE
              ? AuditAction.LINKS_ERASED
              : AuditAction.LINKS_DELETED,
          links);
    }
  }
}
