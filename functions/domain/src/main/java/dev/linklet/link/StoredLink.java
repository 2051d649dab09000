package dev.linklet.link;

import static java.util.Objects.requireNonNull;

import dev.linklet.code.LinkAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the store holds under one code: a link, the tombstone of a deleted one, or nothing.
 *
 * @param revision grows with each create, edit and delete on this code; zero if nothing is stored
 * @param purgeAt when the item counts as empty, however late the store removes it
 * @param receipts the latest spent visits, by name
 */
public record StoredLink(
    LinkAddress address,
    long revision,
    @Nullable Link link,
    Change change,
    @Nullable Instant purgeAt,
    Map<String, Receipt> receipts) {
  /** Outlasts any write that is still under way, which would otherwise find the code free again. */
  private static final Duration TOMBSTONE_LIFE = Duration.ofHours(1);

  private static final int RECEIPTS_KEPT = 256;

  public static StoredLink empty(LinkAddress address) {
    return new StoredLink(address, 0, null, Change.at(Instant.EPOCH), null, Map.of());
  }

  public Optional<Link> linkAt(Instant now) {
    return purgeAt != null && !now.isBefore(purgeAt) ? Optional.empty() : Optional.ofNullable(link);
  }

  /** For a caller that has seen that there is one. */
  public Link requireLink() {
    return requireNonNull(link);
  }

  /**
   * The receipts that the next spend can drop. A write is billed by the size of its item, so even
   * recent ones go when there are very many.
   */
  public List<String> oldReceipts(Instant now) {
    // Twice the window, because instances' clocks differ.
    long recent =
        receipts.values().stream()
            .filter(receipt -> receipt.isRecent(now.minus(Receipt.WINDOW)))
            .count();
    return receipts.entrySet().stream()
        .sorted(
            Map.Entry.<String, Receipt>comparingByValue(
                    Comparator.comparing(Receipt::at).thenComparing(Receipt::number))
                .reversed())
        .skip(Math.min(recent, RECEIPTS_KEPT))
        .map(Map.Entry::getKey)
        .toList();
  }

  public LinkVersion version() {
    return new LinkVersion(requireLink().id(), revision);
  }

  public boolean holds(UUID linkId) {
    return link != null && link.id().equals(linkId);
  }

  /** The next revision, holding {@code next}. */
  public StoredLink holding(Link next, Duration retention, Change change) {
    return new StoredLink(
        address,
        nextRevision(change.at()),
        next,
        change,
        next.options().purgeAt(retention),
        holds(next.id()) ? receipts : Map.of());
  }

  /** When a visit was last spent. */
  public @Nullable Instant lastVisitAt() {
    return receipts.values().stream().map(Receipt::at).max(Comparator.naturalOrder()).orElse(null);
  }

  /** The next revision, with the link deleted. */
  public StoredLink emptied(Instant now) {
    return new StoredLink(
        address, nextRevision(now), null, Change.at(now), now.plus(TOMBSTONE_LIFE), Map.of());
  }

  /** Counts from the clock, so that revisions keep growing after the store has purged a item. */
  private long nextRevision(Instant now) {
    return Math.max(revision + 1, now.toEpochMilli());
  }
}
