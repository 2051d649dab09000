package dev.linklet.local.memory;

import static java.util.Objects.requireNonNull;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.Link;
import dev.linklet.link.LinkStore;
import dev.linklet.link.Page;
import dev.linklet.link.Receipt;
import dev.linklet.link.Status;
import dev.linklet.link.StoredLink;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Links in a map. */
final class MemoryLinks implements LinkStore {
  private final Map<LinkAddress, StoredLink> items = new ConcurrentHashMap<>();
  private final NavigableMap<String, LinkAddress> byPosition = new TreeMap<>();
  private final NavigableMap<String, LinkAddress> deleted = new TreeMap<>();

  @Override
  public StoredLink read(LinkAddress address) {
    return items.getOrDefault(address, StoredLink.empty(address));
  }

  @Override
  public List<StoredLink> readAll(Set<LinkAddress> addresses) {
    return addresses.stream().filter(items::containsKey).map(this::read).toList();
  }

  @Override
  public synchronized boolean replace(StoredLink before, StoredLink after) {
    StoredLink current = read(before.address());
    if (current.revision() != before.revision()) {
      return false;
    }
    Link old = current.content();
    Link link = after.content();
    if (old != null) {
      listOf(current).remove(old.position());
    }
    if (link != null) {
      listOf(after).put(link.position(), link.address());
    }
    boolean edit = old != null && link != null && old.id().equals(link.id());
    items.put(
        after.address(),
        edit ? spent(after, requireNonNull(old).visits(), current.receipts()) : after);
    return true;
  }

  @Override
  public synchronized Optional<Receipt> spend(
      StoredLink stored, String name, int rule, Instant now) {
    StoredLink current = read(stored.address());
    Link link = current.link();
    if (link == null
        || current.revision() != stored.revision()
        || !Objects.equals(current.receipts().get(name), stored.receipts().get(name))
        || link.status(now) == Status.USED) {
      return Optional.empty();
    }
    var receipt = new Receipt(now, link.visits() + 1, rule);
    var receipts = new HashMap<>(current.receipts());
    current.oldReceipts(now).forEach(receipts::remove);
    receipts.put(name, receipt);
    items.put(stored.address(), spent(current, receipt.number(), receipts));
    return Optional.of(receipt);
  }

  @Override
  public synchronized Page<StoredLink> list(@Nullable String before, int limit) {
    return MemoryPages.newest(byPosition, before, limit).map(this::read);
  }

  @Override
  public synchronized Page<StoredLink> listDeleted(@Nullable String before, int limit) {
    return MemoryPages.newest(deleted, before, limit).map(this::read);
  }

  private NavigableMap<String, LinkAddress> listOf(StoredLink stored) {
    return stored.isDeleted() ? deleted : byPosition;
  }

  private static StoredLink spent(StoredLink stored, int visits, Map<String, Receipt> receipts) {
    return new StoredLink(
        stored.address(),
        stored.revision(),
        stored.requireLink().withVisits(visits),
        stored.change(),
        stored.purgeAt(),
        receipts);
  }
}
