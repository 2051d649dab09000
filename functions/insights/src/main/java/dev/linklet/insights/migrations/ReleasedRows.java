package dev.linklet.insights.migrations;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.files.CountedRow;
import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.files.LinkRow;
import dev.linklet.contract.files.ReleasedRow;
import dev.linklet.contract.files.TallyRow;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.clicks.CampaignTotal;
import dev.linklet.features.clicks.ReleasedTotals;
import dev.linklet.features.clicks.TargetNames;
import dev.linklet.insights.catalogue.LinkRows;
import dev.linklet.insights.files.Snapshot;
import dev.linklet.platform.table.Item;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Rows for the files, made from the items that releases 1.0 and 2.0 counted in.
 * docs/architecture.md has their layout.
 */
public final class ReleasedRows {
  private static final Duration QUARTER = Duration.ofMinutes(15);

  private final Map<Dataset, List<Record>> rows = new EnumMap<>(Dataset.class);
  private final TargetNames names;
  private final LinkRows linkRows;
  private final Duration retention;
  private final Instant now;

  ReleasedRows(Dependencies instance) {
    Settings settings = instance.settings();
    this.names = new TargetNames(settings);
    this.linkRows = new LinkRows(settings);
    this.retention =
        Collections.max(
            List.of(
                requireNonNullElse(settings.statsRetention(), Duration.ofDays(365)),
                settings.retention()));
    this.now = instance.clock().instant();
  }

  public void addTo(Snapshot snapshot) {
    rows.forEach(snapshot::add);
  }

  List<TallyRow> tallies() {
    return rows.getOrDefault(Dataset.TALLIES, List.of()).stream()
        .map(TallyRow.class::cast)
        .toList();
  }

  void addLink(StoredLink stored) {
    if (stored.content() != null) {
      add(Dataset.LINKS, linkRows.of(stored));
    }
  }

  /** {@code id} is the link's, or that of a part of the campaign. */
  void addTally(Item item, UUID id, @Nullable UUID campaignId) {
    Instant time = Instant.EPOCH.plus(QUARTER.multipliedBy(item.number("quarter")));
    UUID link = campaignId == null ? id : null;
    long target = names.keyOfDigest(id, item.sortKey().split("#", 2)[1]);
    add(
        new TallyRow(
            time,
            link,
            campaignId,
            target,
            TallyRow.PEOPLE,
            null,
            item.number("clicks"),
            item.timeOrNull("first"),
            item.timeOrNull("last")));
    add(
        new TallyRow(
            time,
            link,
            campaignId,
            target,
            TallyRow.BOTS,
            null,
            item.number("botClicks"),
            null,
            null));
    Dimension.ofStats().stream()
        .map(dimension -> dimension.inStats().breakdown())
        .filter(item::has)
        .forEach(
            breakdown ->
                item.nested(breakdown)
                    .numbers("")
                    .forEach(
                        (name, clicks) ->
                            add(
                                new TallyRow(
                                    time,
                                    link,
                                    campaignId,
                                    target,
                                    breakdown,
                                    name,
                                    clicks,
                                    null,
                                    null))));
    if (link != null) {
      addRanges(time, link, item.text("ledger"));
      addGone(link, /* secret= */ false, item.purgeAt());
    }
  }

  /** A ledger is spelt {@code writer:1-7,9-9 other:1-2}. */
  private void addRanges(Instant time, UUID link, String ledger) {
    for (String writer : ledger.split(" ", -1)) {
      String[] parts = writer.split("[:,-]", -1);
      for (int i = 1; i < parts.length; i += 2) {
        add(
            Dataset.COUNTED,
            new CountedRow(
                time, link, parts[0], Long.parseLong(parts[i]), Long.parseLong(parts[i + 1])));
      }
    }
  }

  void addTotal(Item item, UUID link) {
    ClickTotal total = ReleasedTotals.ofLink(item);
    add(
        Dataset.RELEASED,
        new ReleasedRow(link, null, total.clicks(), total.first(), total.last(), 0, 0));
    if (item.flag("erased")) {
      add(
          Dataset.LINKS,
          LinkRow.ofGone(
              link,
              Workspace.DEFAULT.id(),
              null,
              /* secret= */ true,
              /* erased= */ true,
              null,
              now));
    } else {
      addGone(link, /* secret= */ false, item.purgeAt());
    }
  }

  void addCampaign(UUID campaignId, CampaignTotal total) {
    add(
        Dataset.RELEASED,
        new ReleasedRow(
            null, campaignId, total.clicks(), null, null, total.links(), total.linksClicked()));
  }

  /** The mark of a link that became a secret after its target was logged. */
  void addSecret(Item mark) {
    addGone(mark.id("id"), /* secret= */ true, null);
  }

  /** An item for a link and a target that were clicked on a day. */
  void addClickedTarget(Item item, LocalDate day) {
    addTarget(
        item,
        day.atStartOfDay(ZoneOffset.UTC).toInstant(),
        targetOf(item),
        /* made= */ false,
        item.purgeAt());
  }

  /** The same item's copy of its tallies' counts, for a report that cannot wait for those. */
  void addDayCounts(Item item, LocalDate day) {
    item.numbers("n:")
        .forEach(
            (quarter, clicks) -> {
              Instant time =
                  day.atStartOfDay(ZoneOffset.UTC)
                      .toInstant()
                      .plus(QUARTER.multipliedBy(Long.parseLong(quarter)));
              add(
                  new TallyRow(
                      time,
                      item.id("id"),
                      null,
                      targetOf(item),
                      TallyRow.PEOPLE,
                      null,
                      clicks,
                      null,
                      null));
            });
  }

  /** An item with a list of links that were made. */
  void addMade(Item item) {
    for (Item made : item.nestedList("created")) {
      addTarget(
          made,
          made.time("at"),
          names.keyOf(made.id("id"), made.textOrNull("url")),
          /* made= */ true,
          item.purgeAt());
      add(Dataset.RELEASED, new ReleasedRow(made.id("id"), null, 0, null, null, 0, 0));
    }
  }

  private long targetOf(Item dayItem) {
    return names.keyOfDigest(dayItem.id("id"), dayItem.sortKey().split("#", 3)[2]);
  }

  private void addTarget(
      Item entry, Instant time, long target, boolean made, @Nullable Instant purgeAt) {
    add(
        Dataset.TARGETS,
        names.row(time, entry.id("id"), target, made, entry.text("code"), entry.textOrNull("url")));
    addGone(entry.id("id"), !entry.has("url"), purgeAt);
  }

  /** The link's own row outranks this, if the table still has the link. */
  private void addGone(UUID link, boolean secret, @Nullable Instant purgeAt) {
    add(
        Dataset.LINKS,
        LinkRow.ofGone(
            link,
            Workspace.DEFAULT.id(),
            null,
            secret,
            /* erased= */ false,
            purgeAt == null ? null : purgeAt.minus(retention),
            now));
  }

  private void add(TallyRow tally) {
    if (tally.clicks() > 0) {
      add(Dataset.TALLIES, tally);
    }
  }

  private synchronized void add(Dataset dataset, Record row) {
    rows.computeIfAbsent(dataset, _dataset -> new ArrayList<>()).add(row);
  }
}
