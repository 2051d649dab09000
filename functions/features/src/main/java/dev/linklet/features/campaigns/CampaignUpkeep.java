package dev.linklet.features.campaigns;

import dev.linklet.contract.bulk.BulkRequest;
import dev.linklet.contract.bulk.BulkRequest.ChangeFields;
import dev.linklet.contract.link.FilterFields;
import dev.linklet.core.actor.Actor;
import dev.linklet.features.access.AccessPolicy;
import org.jspecify.annotations.Nullable;

/**
 * Keeps campaigns in step with bulk changes to their links: the recipe, so that a later run makes
 * links like them, and the owner, who must be able to see them.
 */
public record CampaignUpkeep(CampaignStore store) {
  /**
   * Comes after the change has reached its links. One of only some of a campaign's links leaves it
   * alone.
   */
  public void follow(Actor actor, BulkRequest request) {
    ChangeFields change = request.change();
    if (change == null || !request.filter().hasOneField()) {
      return;
    }
    FilterFields filter = request.filter().fields();
    String newOwner = change.edit().owner() == null ? null : change.edit().owner().value();
    if (filter.campaign() != null) {
      store
          .read(filter.campaign())
          .filter(
              campaign ->
                  AccessPolicy.mayChangeRecipe(actor, campaign.owner(), campaign.makesSecrets()))
          .map(campaign -> changed(campaign, newOwner, change))
          .ifPresent(store::setOwnerAndRecipe);
    } else if (filter.owner() != null && newOwner != null) {
      store.all().stream()
          .filter(campaign -> filter.owner().equals(campaign.owner()))
          .forEach(campaign -> store.setOwnerAndRecipe(campaign.with(newOwner, campaign.recipe())));
    }
  }

  private static Campaign changed(
      Campaign campaign, @Nullable String newOwner, ChangeFields change) {
    return campaign.with(
        newOwner != null ? newOwner : campaign.owner(),
        campaign.recipe() == null ? null : campaign.recipe().after(change));
  }
}
