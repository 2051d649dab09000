package dev.linklet.core.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A link with all that the service can tell about it at one moment.
 *
 * @param clicks null if they could not be read
 * @param staleUntil only after a change that the cache did not take: until when the old target may
 *     still open
 */
public record LinkDetails(
    StoredLink stored,
    String shortUrl,
    Status status,
    @Nullable ClickTotal clicks,
    @Nullable String ownerName,
    @Nullable Instant staleUntil) {
  public LinkDetails staleUntil(@Nullable Instant time) {
    return new LinkDetails(stored, shortUrl, status, clicks, ownerName, time);
  }

  public Link link() {
    return stored.requireLink();
  }
}
