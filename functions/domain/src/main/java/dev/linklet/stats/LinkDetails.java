package dev.linklet.stats;

import dev.linklet.link.Link;
import dev.linklet.link.Status;
import dev.linklet.link.StoredLink;
import org.jspecify.annotations.Nullable;

/**
 * A link with all that the service can tell about it at one moment.
 *
 * @param clicks null if they could not be read
 */
public record LinkDetails(
    StoredLink stored,
    String shortUrl,
    Status status,
    @Nullable ClickTotal clicks,
    @Nullable String ownerName) {
  public Link link() {
    return stored.requireLink();
  }
}
