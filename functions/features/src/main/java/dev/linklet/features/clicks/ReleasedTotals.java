package dev.linklet.features.clicks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.linklet.core.link.ClickTotal;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;

/** Reads totals as releases 1.0 and 2.0 stored them, until the migration has replaced them. */
public record ReleasedTotals(Table table) {
  /** Sets of numbers that stand for a campaign's links that were made, and clicked. */
  public static final ItemKind MEMBERS = new ItemKind("members#", "", 1);

  private static final int CAMPAIGN_PARTS = 16;

  /** A counter's name has this prefix, its day since 1970, and the digest of a target. */
  private static final String COUNTER = "n:";

  private static final int DIGEST_LENGTH = 8;

  /** The counter that earlier days were added into. */
  private static final String FOLDED = "folded";

  public static boolean isOne(Item total) {
    return total.number(Schema.VERSION) == 1;
  }

  /**
   * Release 1.0 kept no times, so the start of a click's day stands in for one that lies outside
   * the times kept.
   */
  public static ClickTotal ofLink(Item item) {
    Map<String, Long> counters = item.numbers(COUNTER);
    var total =
        new ClickTotal(
            counters.values().stream().mapToLong(Long::longValue).sum(),
            item.timeOrNull("first"),
            item.timeOrNull("last"));
    for (String counter :
        counters.keySet().stream().filter(name -> !name.equals(FOLDED)).toList()) {
      Instant day =
          Instant.EPOCH.plus(
              Duration.ofDays(
                  Long.parseLong(counter.substring(0, counter.length() - DIGEST_LENGTH))));
      if (total.first() == null || !day.equals(total.first().truncatedTo(ChronoUnit.DAYS))) {
        total = total.plus(new ClickTotal(0, day, day));
      }
    }
    return total;
  }

  /** A campaign's clicks were counted like those of links with these ids. */
  public static Set<UUID> partsOf(UUID campaignId) {
    return IntStream.range(0, CAMPAIGN_PARTS)
        .mapToObj(part -> UUID.nameUUIDFromBytes((campaignId + "#" + part).getBytes(UTF_8)))
        .collect(toSet());
  }

  public CampaignTotal ofCampaign(UUID campaignId) {
    List<Item> members =
        Concurrently.map(
                IntStream.range(0, Schema.SHARDS).boxed().toList(),
                shard -> table.query(MEMBERS.partition(campaignId + "#" + shard)))
            .stream()
            .flatMap(List::stream)
            .toList();
    return CampaignTotal.released(
        members.stream().mapToLong(block -> block.setSize("made")).sum(),
        members.stream().mapToLong(block -> block.setSize("clicked")).sum(),
        new TotalStore(table)
            .ofLinks(partsOf(campaignId)).values().stream().mapToLong(ClickTotal::clicks).sum());
  }
}
