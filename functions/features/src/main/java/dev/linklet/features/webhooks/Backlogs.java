package dev.linklet.features.webhooks;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Names the subscriptions that may have deliveries waiting, so that the schedule reads one
 * partition when none has.
 */
public final class Backlogs {
  private static final ItemKind BACKLOG = new ItemKind("backlogs", "", 1);

  /**
   * An instance writes a note no more often than this, and a note is kept far longer after its last
   * write.
   */
  private static final Duration NOTE_EVERY = Duration.ofMinutes(1);

  private static final Duration KEPT = Duration.ofMinutes(5);

  public record Backlog(Workspace workspace, String subscriptionId) {}

  private final Map<String, Instant> noted = new ConcurrentHashMap<>();
  private final Table table;
  private final InstantSource clock;

  public Backlogs(Dependencies instance) {
    this.table = instance.table();
    this.clock = instance.clock();
  }

  /** Comes before a delivery is left to wait. */
  public void note(Subscription subscription) {
    Instant now = clock.instant();
    if (!now.isBefore(noted.getOrDefault(subscription.id(), Instant.EPOCH).plus(NOTE_EVERY))) {
      table.put(
          Item.at(BACKLOG.key("", subscription.id()))
              .with("workspace", subscription.workspace().stored())
              .with("notedAt", now));
      noted.put(subscription.id(), now);
    }
  }

  public List<Backlog> list() {
    return table.query(BACKLOG.partition("")).stream()
        .map(item -> new Backlog(Workspace.ofStored(item.textOrNull("workspace")), item.sortKey()))
        .toList();
  }

  /** For one that was found empty. It stays if a delivery may be on its way into it. */
  public void remove(Backlog backlog) {
    table.delete(
        BACKLOG.key("", backlog.subscriptionId()),
        Condition.below("notedAt", clock.instant().minus(KEPT)));
  }
}
