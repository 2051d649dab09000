package dev.linklet.local.memory;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import dev.linklet.code.Code;
import dev.linklet.link.Link;
import dev.linklet.link.LinkStore;
import dev.linklet.link.Status;
import dev.linklet.link.StoredLink;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Links in a map. No reply is ever lost here, so only the latest receipt is kept. */
final class MemoryLinks implements LinkStore {
  private final Map<Code, StoredLink> slots = new ConcurrentHashMap<>();
  private final NavigableMap<String, Code> byPosition = new TreeMap<>();

  @Override
  public StoredLink read(Code code) {
    return slots.getOrDefault(code, StoredLink.empty(code));
  }

  @Override
  public List<StoredLink> readAll(Set<Code> codes) {
    return codes.stream().filter(slots::containsKey).map(this::read).toList();
  }

  @Override
  public synchronized boolean replace(StoredLink before, StoredLink after) {
    StoredLink stored = read(before.code());
    if (stored.revision() != before.revision()) {
      return false;
    }
    Link old = stored.link();
    Link link = after.link();
    if (old != null) {
      byPosition.remove(old.position());
    }
    if (link != null) {
      byPosition.put(link.position(), link.code());
    }
    boolean edit = old != null && link != null && old.id().equals(link.id());
    slots.put(
        after.code(), edit ? spent(after, requireNonNull(old).visits(), stored.receipts()) : after);
    return true;
  }

  @Override
  public synchronized boolean spend(StoredLink slot, String receipt, Instant now) {
    StoredLink stored = read(slot.code());
    Link link = stored.link();
    if (link == null
        || stored.revision() != slot.revision()
        || stored.receipts().containsKey(receipt)
        || link.status(now) == Status.USED) {
      return false;
    }
    slots.put(slot.code(), spent(stored, link.visits() + 1, Map.of(receipt, now)));
    return true;
  }

  @Override
  public synchronized Page list(@Nullable String before, int limit) {
    NavigableMap<String, Code> older =
        before == null ? byPosition : byPosition.headMap(before, false);
    List<StoredLink> page =
        older.descendingMap().values().stream().limit(limit).map(this::read).toList();
    String last =
        page.isEmpty() ? null : requireNonNull(page.get(page.size() - 1).link()).position();
    return new Page(page, last == null || byPosition.lowerKey(last) == null ? null : last);
  }

  private static StoredLink spent(StoredLink slot, int visits, Map<String, Instant> receipts) {
    return new StoredLink(
        slot.code(),
        slot.revision(),
        requireNonNull(slot.link()).withVisits(visits),
        slot.purgeAt(),
        receipts);
  }
}
