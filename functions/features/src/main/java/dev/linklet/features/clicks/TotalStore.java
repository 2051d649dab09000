package dev.linklet.features.clicks;

import static java.util.stream.Collectors.toMap;

import dev.linklet.contract.files.TotalRow;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Each link's and campaign's total, copied from the click files. A copy bears the number of the
 * batch that it is from, so a repeated or late write changes nothing.
 */
public record TotalStore(Table table) {
  public static final ItemKind TOTAL = new ItemKind("clicks#", "total", 2);

  private static final String BATCH = "batch";

  /** People's clicks of all time. Links that have none are left out. */
  public Map<UUID, ClickTotal> ofLinks(Set<UUID> linkIds) {
    return table.getAll(linkIds.stream().map(TOTAL::key).toList()).stream()
        .collect(toMap(item -> UUID.fromString(TOTAL.nameOf(item)), TotalStore::read));
  }

  /** Empty until the campaign's first link has been counted. */
  public Optional<CampaignTotal> ofCampaign(UUID campaignId) {
    return table
        .get(TOTAL.key(campaignId))
        .map(
            item ->
                new CampaignTotal(
                    item.number("links"),
                    item.number("linksClicked"),
                    item.number("clicks"),
                    item.number("liveLinks"),
                    item.number("liveLinksClicked")));
  }

  public void putLink(TotalRow total) {
    table.put(
        Item.at(TOTAL.key(total.link()))
            .with("clicks", total.clicks())
            .with("first", total.firstClick())
            .with("last", total.lastClick())
            .with(BATCH, total.batch())
            .purgedAt(total.keptUntil()),
        Condition.absentOrAtMost(BATCH, total.batch() - 1));
  }

  /** Also over one of the same batch, since links leave a campaign as time passes. */
  public void putCampaign(UUID campaignId, CampaignTotal total, long batch) {
    table.put(
        Item.at(TOTAL.key(campaignId))
            .with("links", total.links())
            .with("linksClicked", total.linksClicked())
            .with("clicks", total.clicks())
            .with("liveLinks", total.liveLinks())
            .with("liveLinksClicked", total.liveLinksClicked())
            .with(BATCH, batch),
        Condition.absentOrAtMost(BATCH, batch));
  }

  private static ClickTotal read(Item item) {
    return ReleasedTotals.isOne(item)
        ? ReleasedTotals.ofLink(item)
        : new ClickTotal(item.number("clicks"), item.timeOrNull("first"), item.timeOrNull("last"));
  }
}
