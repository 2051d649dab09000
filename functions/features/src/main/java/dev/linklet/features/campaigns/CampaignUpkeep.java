package dev.linklet.features.campaigns;

import dev.linklet.contract.campaign.Recipe;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Workspace;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.platform.fault.Refusal;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps campaigns in step with bulk changes to their links: the recipe, so that a later run makes
 * links like them; the owner, who must be able to see them; and the workspace.
 */
public record CampaignUpkeep(Campaigns campaigns) {
  /**
   * Comes after a change has reached the campaign's links. A null owner leaves it the one that it
   * has.
   */
  public void follow(
      Actor actor, String name, @Nullable String newOwner, UnaryOperator<Recipe> change) {
    campaigns
        .store()
        .read(name)
        .filter(
            campaign ->
                AccessPolicy.mayChangeRecipe(
                    actor, campaign.owner(), campaigns.isHiddenFrom(actor, campaign)))
        .map(
            campaign ->
                campaign.with(
                    newOwner != null ? newOwner : campaign.owner(),
                    campaign.recipe() == null ? null : change.apply(campaign.recipe())))
        .ifPresent(campaigns.store()::setOwnerAndRecipe);
  }

  public void handOver(String from, String to) {
    campaigns.store().all().stream()
        .filter(campaign -> from.equals(campaign.owner()))
        .forEach(
            campaign -> campaigns.store().setOwnerAndRecipe(campaign.with(to, campaign.recipe())));
  }

  /** Refuses a move to a workspace that has another campaign of this name. */
  public void checkMove(String name, Workspace destination) {
    Optional<UUID> own = campaigns.store().read(name).map(Campaign::id);
    if (own.isPresent()
        && storeIn(destination)
            .read(name)
            .filter(other -> !other.deleted() && !other.id().equals(own.get()))
            .isPresent()) {
      throw Refusal.of(
          Refusal.Reason.ALREADY_EXISTS,
          "workspace",
          "has another campaign named " + name + ", so nothing was moved");
    }
  }

  /** Comes before links move, so that they find their campaign there. */
  public void arrive(String name, Workspace destination) {
    campaigns.store().read(name).filter(campaigns::exists).ifPresent(storeIn(destination)::add);
  }

  /**
   * Comes after the last link has been tried. The campaign stays here too for as long as any is
   * left.
   */
  public void leave(String name, Workspace destination) {
    campaigns
        .store()
        .read(name)
        .filter(campaign -> !campaign.deleted())
        .ifPresent(
            campaign -> {
              storeIn(destination).setOwnerAndRecipe(campaign);
              campaigns.markDeleted(campaign);
            });
  }

  private CampaignStore storeIn(Workspace workspace) {
    return new CampaignStore(campaigns.store().table(), workspace);
  }
}
