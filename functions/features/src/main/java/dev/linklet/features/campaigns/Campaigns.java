package dev.linklet.features.campaigns;

import static java.util.stream.Collectors.toMap;

import dev.linklet.contract.campaign.Recipe;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Origin;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.clicks.CampaignTotal;
import dev.linklet.features.clicks.ReleasedTotals;
import dev.linklet.features.clicks.TotalStore;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.Migrations;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.table.Page;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists, shows and deletes campaigns, and stores their recipes.
 *
 * @param someLinks gives a few live links of the campaign of a name, and none only if it has none
 */
public record Campaigns(
    CampaignStore store,
    TotalStore totals,
    Migrations migrations,
    Function<String, List<Link>> someLinks,
    InstantSource clock) {

  /**
   * How long a deleted campaign can come back by itself. Until then, each list of campaigns looks
   * for its links.
   */
  private static final Duration MARK_LIFE = Duration.ofDays(7);

  public Page<Campaign> list(Actor actor, @Nullable String cursor, int limit) {
    AccessPolicy.require(actor, Permission.READ_LINKS);

    Page<Campaign> page = store.list(cursor, limit);
    return new Page<>(
        Concurrently.map(
                page.items(),
                campaign -> Optional.of(campaign).filter(this::exists).map(this::keep))
            .stream()
            .flatMap(Optional::stream)
            .toList(),
        page.next());
  }

  /** The names of all campaigns, by their ids. */
  public Map<UUID, String> names() {
    return store.all().stream().filter(this::exists).collect(toMap(Campaign::id, Campaign::name));
  }

  public Campaign find(Actor actor, String name) {
    AccessPolicy.require(actor, Permission.READ_LINKS);
    return Optional.of(name)
        .filter(Origin::isCampaignName)
        .flatMap(store::read)
        .filter(this::exists)
        .orElseThrow(
            () ->
                Refusal.of(
                    Refusal.Reason.NOT_FOUND,
                    "No campaign has this name; names are case-sensitive"));
  }

  public CampaignDetails details(Actor actor, String name) {
    Campaign campaign = keep(find(actor, name));
    boolean hidden = isHiddenFrom(actor, campaign);
    return new CampaignDetails(
        hidden ? campaign.with(campaign.owner(), null) : campaign, countsOf(campaign), hidden);
  }

  /** Begins the campaign if there is none of this name. */
  public CampaignDetails putRecipe(Actor actor, String name, Recipe sent) {
    AccessPolicy.require(actor, Permission.WRITE_LINKS);
    Origin.checkCampaignName(name);
    Recipe recipe = sent.stored();
    if (store.read(name).filter(this::exists).isEmpty()) {
      store.add(new Campaign(UUID.randomUUID(), name, clock.instant(), actor.id()));
    }
    Campaign campaign = keep(find(actor, name));
    String owner = campaign.owner() != null ? campaign.owner() : likelyOwner(actor, name);
    AccessPolicy.requireChangeRecipe(
        actor, owner, recipe.makesSecrets() || isHiddenFrom(actor, campaign));
    Campaign changed = campaign.with(owner, recipe);
    store.setOwnerAndRecipe(changed);
    return new CampaignDetails(changed, countsOf(campaign), /* linksHidden= */ false);
  }

  /** For a campaign of an earlier release, which kept no owner. */
  private @Nullable String likelyOwner(Actor actor, String name) {
    return someLinks.apply(name).stream()
        .flatMap(link -> Stream.ofNullable(link.owner()))
        .findFirst()
        .orElse(actor.id());
  }

  boolean isHiddenFrom(Actor actor, Campaign campaign) {
    return !AccessPolicy.seesSecretsOf(actor, campaign.owner())
        && (campaign.makesSecrets()
            || someLinks.apply(campaign.name()).stream()
                .anyMatch(link -> !AccessPolicy.maySee(actor, link)));
  }

  private CampaignTotal countsOf(Campaign campaign) {
    // The migration stores the new total before it removes the old one, so that is read first.
    CampaignTotal released =
        migrations.hasEnded(Migration.CLICK_FILES)
            ? CampaignTotal.NONE
            : new ReleasedTotals(totals.table()).ofCampaign(campaign.id());
    return totals.ofCampaign(campaign.id()).orElse(released);
  }

  /**
   * The index may not show a link that is being made, so a delete only leaves a mark, which any
   * link overrules.
   */
  public void delete(Actor actor, String name) {
    Campaign campaign = find(actor, name);
    AccessPolicy.requireDeleteCampaign(actor, campaign.owner());
    if (hasLinks(campaign)) {
      throw Refusal.of(
          Refusal.Reason.CAMPAIGN_NOT_EMPTY, "This campaign still has links; delete them first");
    }

    markDeleted(campaign);
  }

  void markDeleted(Campaign campaign) {
    store.markDeleted(campaign, clock.instant().plus(MARK_LIFE));
  }

  boolean exists(Campaign campaign) {
    return !campaign.deleted() || hasLinks(campaign);
  }

  private boolean hasLinks(Campaign campaign) {
    return !someLinks.apply(campaign.name()).isEmpty();
  }

  /** Takes the mark off a campaign that turned out to have a link. */
  private Campaign keep(Campaign campaign) {
    if (campaign.deleted()) {
      store.add(campaign);
    }
    return campaign;
  }
}
