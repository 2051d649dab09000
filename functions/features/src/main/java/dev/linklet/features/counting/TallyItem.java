package dev.linklet.features.counting;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.linklet.contract.report.ClickKey;
import dev.linklet.contract.report.Dimension;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.KeyRange;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Values;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A tally as a DynamoDB item. */
final class TallyItem {
  static final ItemKind KIND = new ItemKind("clicks#", "", 1);

  private TallyItem() {}

  static Key key(ClickKey link, QuarterHour quarter) {
    return KIND.key(link.linkId(), sortable(quarter) + "#" + targetHash(link));
  }

  /** The key condition for a link's tallies from one quarter to another, both included. */
  static KeyRange between(UUID linkId, QuarterHour first, QuarterHour last) {
    return KIND.partition(linkId).between(sortable(first), sortable(last) + "~");
  }

  static KeyRange all(UUID linkId) {
    return between(linkId, new QuarterHour(0), new QuarterHour(999_999_999));
  }

  static Item write(ClickKey link, Tally tally) {
    Item item =
        Item.at(key(link, tally.quarter()))
            .with("quarter", tally.quarter().index())
            .with("revision", tally.revision())
            .with("ledger", tally.counted())
            .with("clicks", tally.clicks())
            .with("first", tally.people().first())
            .with("last", tally.people().last())
            .with("botClicks", tally.botClicks())
            .purgedAt(tally.purgeAt());
    tally
        .breakdowns()
        .forEach((dimension, counts) -> item.with(Values.spelling(dimension), counts));
    return item;
  }

  static Tally read(Item item) {
    var quarter = new QuarterHour(item.number("quarter"));
    long clicks = item.number("clicks");
    // Format 1 kept no times.
    ClickTotal people =
        clicks == 0
            ? ClickTotal.NONE
            : new ClickTotal(
                clicks,
                requireNonNullElse(item.timeOrNull("first"), quarter.start()),
                requireNonNullElse(item.timeOrNull("last"), quarter.start()));
    return new Tally(
        quarter,
        item.number("revision"),
        item.text("ledger"),
        people,
        item.number("botClicks"),
        breakdowns(item),
        item.purgeAt());
  }

  static Map<Dimension, Map<String, Long>> breakdowns(Item item) {
    return Stream.of(Dimension.values())
        .filter(dimension -> item.has(Values.spelling(dimension)))
        .collect(
            toMap(
                dimension -> dimension,
                dimension -> item.nested(Values.spelling(dimension)).numbers("")));
  }

  static String targetHash(ClickKey link) {
    return Digests.sha256Hex(requireNonNullElse(link.url(), "")).substring(0, 8);
  }

  static String targetHash(Item tally) {
    return tally.sortKey().split("#", 2)[1];
  }

  private static String sortable(QuarterHour quarter) {
    return String.format(Locale.ROOT, "%09d", quarter.index());
  }
}
