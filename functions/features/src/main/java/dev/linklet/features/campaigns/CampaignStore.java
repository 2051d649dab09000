package dev.linklet.features.campaigns;

import static dev.linklet.platform.table.Condition.absent;
import static dev.linklet.platform.table.Condition.equal;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.campaign.Recipe;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.CreationIndex;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One workspace's campaigns. */
public record CampaignStore(Table table, Workspace workspace) {
  public static final ItemKind CAMPAIGN = new ItemKind("campaign#", "campaign", 1);

  private static final String RECIPE = "recipe";

  public Optional<Campaign> read(String name) {
    return table.get(key(name)).map(this::campaign);
  }

  /** Stores it as not deleted. Does nothing if a campaign that is not deleted has the name. */
  public void add(Campaign campaign) {
    table.put(
        Item.at(key(campaign.name()))
            .with("id", campaign.id())
            .with("createdAt", campaign.createdAt())
            .with("owner", campaign.owner())
            .with(RECIPE, recipeText(campaign))
            .withAll(index().listing(campaign.id(), campaign.position())),
        new Condition.Any(List.of(absent("id"), Condition.above(Schema.PURGE_AT, 0))));
  }

  /** Does nothing if its name has gone to another campaign. */
  void setOwnerAndRecipe(Campaign campaign) {
    table.update(
        key(campaign.name()),
        new Update()
            .when(equal("id", campaign.id()))
            .set("owner", campaign.owner())
            .set(RECIPE, recipeText(campaign)));
  }

  private static @Nullable String recipeText(Campaign campaign) {
    return campaign.recipe() == null ? null : campaign.recipe().toJson();
  }

  /** Newest first. The latest writes may be missing. */
  public Page<Campaign> list(@Nullable String before, int limit) {
    return index().newestFirst("", before, limit).map(this::campaign);
  }

  /** Also those that are marked as deleted. The latest may be missing. */
  List<Campaign> all() {
    var all = new ArrayList<Campaign>();
    String next = null;
    do {
      Page<Campaign> page = list(next, 1000);
      all.addAll(page.items());
      next = page.next();
    } while (next != null);
    return all;
  }

  /** The ids of {@link #all}. */
  public Set<UUID> ids() {
    return all().stream().map(Campaign::id).collect(toSet());
  }

  /**
   * Marks it as deleted until it is purged. Does nothing if its name has gone to another campaign.
   */
  public void markDeleted(Campaign campaign, Instant purgeAt) {
    table.update(
        key(campaign.name()),
        new Update().when(equal("id", campaign.id())).set(Schema.PURGE_AT, Item.ttl(purgeAt)));
  }

  private Key key(String name) {
    return CAMPAIGN.key(workspace.scope(name));
  }

  private CreationIndex index() {
    return new CreationIndex(table, CAMPAIGN, workspace.scope("campaigns#"), 1);
  }

  private Campaign campaign(Item item) {
    return new Campaign(
        item.id("id"),
        CAMPAIGN.nameOf(item).substring(workspace.scope("").length()),
        item.time("createdAt"),
        item.textOrNull("owner"),
        item.has(RECIPE) ? Recipe.ofJson(item.text(RECIPE)) : null,
        item.purgeAt() != null);
  }
}
