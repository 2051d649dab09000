package dev.linklet.core.link;

import static java.util.Objects.requireNonNull;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the store holds at one address: a link, a deleted one, the tombstone of an erased one, or
 * nothing.
 *
 * @param revision grows with each write at this address, except a visit; zero if nothing is stored
 * @param content the link, whether or not it is deleted
 * @param purgeAt when the address counts as empty, however late the store removes the item
 * @param receipts the latest spent visits, by name
 */
public record StoredLink(
    LinkAddress address,
    long revision,
    @Nullable Link content,
    Change change,
    @Nullable Instant purgeAt,
    Map<String, Receipt> receipts) {
  /** Outlasts any write that is still under way, which would otherwise find the code free again. */
  private static final Duration TOMBSTONE_LIFE = Duration.ofHours(1);

  private static final int RECEIPTS_KEPT = 256;

  /** No item has this revision, so every write that expects it fails. */
  private static final long FOREIGN = -1;

  public static StoredLink empty(LinkAddress address) {
    return new StoredLink(
        address, 0, null, Change.of(Change.Action.DELETED, Instant.EPOCH, null), null, Map.of());
  }

  /** What a workspace sees of it: of another's link, only that the address is taken. */
  public StoredLink seenFrom(Workspace workspace) {
    return content == null || content.workspace().equals(workspace)
        ? this
        : new StoredLink(address, FOREIGN, null, empty(address).change(), null, Map.of());
  }

  public boolean isForeign() {
    return revision == FOREIGN;
  }

  /** Whether this has the link of {@code earlier}, but in another workspace. */
  public boolean hasMovedSince(StoredLink earlier) {
    return content != null
        && earlier.isAbout(content.id())
        && !earlier.requireLink().workspace().equals(content.workspace());
  }

  /** The same revision, as it would be with another state of its link. */
  public StoredLink showing(Link other) {
    return new StoredLink(address, revision, other, change, purgeAt, receipts);
  }

  public boolean isDeleted() {
    return change.action() == Change.Action.DELETED;
  }

  /** The link, unless it is deleted. */
  public @Nullable Link link() {
    return isDeleted() ? null : content;
  }

  public Optional<Link> linkAt(Instant now) {
    return purgeAt != null && !now.isBefore(purgeAt)
        ? Optional.empty()
        : Optional.ofNullable(link());
  }

  /** The link, or a deleted one that can still be restored. */
  public Optional<Link> contentAt(Instant now, Duration retention) {
    return isDeleted()
        ? Optional.ofNullable(content).filter(_link -> now.isBefore(change.at().plus(retention)))
        : linkAt(now);
  }

  /** For a caller that has seen that there is one, deleted or not. */
  public Link requireLink() {
    return requireNonNull(content);
  }

  public Status status(Instant now) {
    return isDeleted() ? Status.DELETED : requireLink().status(now);
  }

  public LinkVersion version() {
    return new LinkVersion(requireLink().id(), revision);
  }

  public boolean holds(UUID linkId) {
    return !isDeleted() && isAbout(linkId);
  }

  /** Whether it has this link, deleted or not. */
  public boolean isAbout(UUID linkId) {
    return content != null && content.id().equals(linkId);
  }

  /** When a visit was last spent. */
  public @Nullable Instant lastVisitAt() {
    return receipts.values().stream().map(Receipt::at).max(Comparator.naturalOrder()).orElse(null);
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

  /** The next revision, holding {@code next}. */
  public StoredLink holding(Link next, Duration retention, Change write) {
    Instant kept = next.options().purgeAt(retention);
    // A restored link may have expired long ago, and there must be time to renew it.
    boolean overdue =
        write.action() == Change.Action.DELETED || (kept != null && !kept.isAfter(write.at()));
    return new StoredLink(
        address,
        nextRevision(write),
        next,
        write,
        overdue
            ? write
                .at()
                .plus(Collections.max(List.of(retention, TOMBSTONE_LIFE)))
                .truncatedTo(ChronoUnit.SECONDS)
            : kept,
        isAbout(next.id()) ? receipts : Map.of());
  }

  /** The next revision of a link that stays deleted or gone, and for as long as it would have. */
  public StoredLink revised(Link next) {
    return new StoredLink(address, revision + 1, next, change, purgeAt, receipts);
  }

  /** The next revision, with nothing left of the link. */
  public StoredLink erased(Instant now) {
    Change write = Change.of(Change.Action.DELETED, now, null);
    return new StoredLink(
        address, nextRevision(write), null, write, now.plus(TOMBSTONE_LIFE), Map.of());
  }

  /** Counts from the clock, so that revisions keep growing after the store has purged an item. */
  private long nextRevision(Change write) {
    return Math.max(revision + 1, write.at().toEpochMilli());
  }
}
