package dev.linklet.contract.files;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the catalogue has of a link only so that a search can find it.
 *
 * @param type null for a link that no search finds
 * @param used whether it has spent all its visits
 * @param addressHash the same for all links that have had one address
 * @param hosts each entry of a host filter that admits it; hashed for a secret link
 * @param words all that {@code q} looks in, beginning with the target unless that is a secret
 */
public record SearchColumns(
    @Nullable String type,
    boolean disabled,
    boolean hasPassword,
    boolean used,
    @Nullable Instant startsAt,
    @Nullable Instant deletedAt,
    long importedClicks,
    long addressHash,
    @Nullable String externalId,
    List<String> hosts,
    @Nullable String words) {
  static final SearchColumns NONE =
      new SearchColumns(null, false, false, false, null, null, 0, 0, null, List.of(), null);
}
