package dev.linklet.features.links.store;

import static dev.linklet.platform.table.Condition.absent;
import static dev.linklet.platform.table.Condition.below;
import static dev.linklet.platform.table.Condition.equal;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Remembers which link answers a repeatable request, so that repeats make no second one. */
public record Reservations(Table table, Workspace workspace) {
  private static final ItemKind RESERVATION = new ItemKind("reservation#", "reservation", 1);

  /**
   * An id and a code set aside before the link is written.
   *
   * @param freeAtRevision the revision at which the code was seen to be free
   * @param request the same for all creates that may write its link; null for a restore or a move
   */
  public record Reservation(
      UUID linkId,
      LinkAddress address,
      long freeAtRevision,
      Instant madeAt,
      @Nullable String request) {
    /**
     * Longer than any request. After this, a reservation with no link is taken to have lost it to a
     * purge.
     */
    private static final Duration LIFE = Duration.ofMinutes(1);

    /** Whether its link may still be written. {@code stored} is what its address holds. */
    public boolean awaitsItsLink(StoredLink stored, Instant now) {
      return (stored.revision() == freeAtRevision || (request == null && stored.isForeign()))
          && now.isBefore(madeAt.plus(LIFE));
    }
  }

  /**
   * What an external id's reservation holds besides. It ends with its link, and saves the link a
   * write by being its campaign's index entry too.
   */
  public record Extras(@Nullable Instant purgeAt, @Nullable IndexEntry entry) {
    public static final Extras NONE = new Extras(null, null);
  }

  public Optional<Reservation> read(String fingerprint) {
    return table
        .get(key(fingerprint))
        .map(
            item ->
                new Reservation(
                    item.id("id"),
                    LinkAddress.ofKey(item.text("code")),
                    item.number("slotRevision"),
                    item.time("madeAt"),
                    item.textOrNull("request")));
  }

  /**
   * Writes {@code next} if {@code previous} still stands. After false, read again to learn who won.
   */
  public boolean replace(
      String fingerprint, @Nullable Reservation previous, Reservation next, Extras extras) {
    return table.put(
        Item.at(key(fingerprint))
            .with("id", next.linkId())
            .with("code", next.address().key())
            .with("slotRevision", next.freeAtRevision())
            .with("madeAt", next.madeAt())
            .with("request", next.request())
            .purgedAt(extras.purgeAt())
            .withAll(
                extras.entry() == null
                    ? Map.of()
                    : new LinkIndex(table, workspace).listing(extras.entry())),
        previous == null
            ? absent("id")
            : equal("id", previous.linkId())
                .and(equal("slotRevision", previous.freeAtRevision()))
                .and(equal("madeAt", previous.madeAt())));
  }

  /** Lengthens the life of this link's reservation; null stands for ever. */
  public void keepUntil(String fingerprint, UUID linkId, @Nullable Instant purgeAt) {
    table.update(key(fingerprint), new Update().when(equal("id", linkId)).keepUntil(purgeAt));
  }

  /** Removes this link's reservation, unless it was made at {@code revision} or later. */
  public void remove(String fingerprint, UUID linkId, long revision) {
    table.delete(key(fingerprint), equal("id", linkId).and(below("slotRevision", revision)));
  }

  private Key key(String fingerprint) {
    return RESERVATION.key(workspace.scope(fingerprint));
  }
}
