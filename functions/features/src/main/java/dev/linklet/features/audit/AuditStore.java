package dev.linklet.features.audit;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.contract.audit.AuditPage;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.table.CreationIndex;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.RandomText;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One workspace's audit, in the order of time. */
record AuditStore(Table table, Workspace workspace) {
  private static final ItemKind ENTRY = new ItemKind("audit#", "", 1);
  private static final int READ_AT_ONCE = 1000;
  private static final int MOST_READS = 10;

  /** Keeps the order of one instance's entries of the same millisecond. */
  private static final AtomicLong WRITTEN = new AtomicLong();

  void add(AuditPage.AuditEntry entry, Instant purgeAt) {
    String sort =
        String.format(
            Locale.ROOT,
            "%s#%012d#%s",
            position(entry.at()),
            WRITTEN.incrementAndGet(),
            RandomText.base62(8));
    table.put(
        Item.at(ENTRY.key(workspace.id(), sort))
            .with("at", entry.at())
            .with("by", entry.by())
            .with("byName", entry.byName())
            .with("action", entry.action())
            .with("subject", entry.subject())
            .purgedAt(purgeAt));
  }

  /** Newest first. {@code until} is not included, and the cursor is where the page begins. */
  Page<AuditPage.AuditEntry> list(
      Instant from,
      @Nullable Instant until,
      @Nullable String cursor,
      Predicate<AuditPage.AuditEntry> wanted,
      int limit) {
    var found = new ArrayList<AuditPage.AuditEntry>();
    String next = cursor != null ? cursor : until == null ? CreationIndex.END : position(until);
    for (int read = 0; read < MOST_READS; read++) {
      int size = read == 0 ? limit : READ_AT_ONCE;
      List<Item> items =
          table.queryBackwards(
              ENTRY.partition(workspace.id()).between(position(from), next), size + 1);
      for (Item item : items.subList(0, Math.min(size, items.size()))) {
        if (found.size() == limit) {
          return new Page<>(found, item.sortKey());
        }
        Optional.of(entry(item)).filter(wanted).ifPresent(found::add);
      }
      if (items.size() <= size) {
        return new Page<>(found, null);
      }
      next = items.get(size).sortKey();
      if (found.size() == limit) {
        break;
      }
    }
    return new Page<>(found, next);
  }

  private static String position(Instant time) {
    return String.format(Locale.ROOT, "%015d", time.toEpochMilli());
  }

  private static AuditPage.AuditEntry entry(Item item) {
    return new AuditPage.AuditEntry(
        item.time("at"),
        item.text("by"),
        item.text("byName"),
        Values.choice("action", item.text("action"), AuditAction.class),
        item.text("subject"));
  }
}
