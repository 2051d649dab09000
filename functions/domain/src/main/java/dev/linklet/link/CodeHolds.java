package dev.linklet.link;

import dev.linklet.code.LinkAddress;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who keeps each code that may have been printed, after its link is gone. A hold never ends by
 * itself.
 */
public interface CodeHolds {
  /**
   * One code's hold. It names its link, so that an erase can find that link's statistics, but no
   * target.
   */
  record Hold(
      LinkAddress address, @Nullable String owner, UUID linkId, Instant createdAt, long revision) {
    public static Hold of(StoredLink stored) {
      Link link = stored.requireLink();
      return new Hold(link.address(), link.owner(), link.id(), link.createdAt(), stored.revision());
    }

    /** Empty if the link's own item is enough, because it lasts for ever or the code does not. */
    public static Optional<Hold> neededBy(StoredLink stored) {
      return stored.content() != null && stored.content().keepsItsCode() && stored.purgeAt() != null
          ? Optional.of(of(stored))
          : Optional.empty();
    }
  }

  Optional<Hold> read(LinkAddress address);

  /** Those of the addresses that are held. */
  Set<LinkAddress> heldAmong(Set<LinkAddress> addresses);

  /** Does nothing if the code has a hold of a later revision. */
  void add(Hold hold);

  /** Does nothing if the hold has been replaced. */
  void remove(Hold hold);
}
