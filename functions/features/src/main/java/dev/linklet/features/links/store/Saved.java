package dev.linklet.features.links.store;

import dev.linklet.core.link.StoredLink;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What an address holds after a change.
 *
 * @param staleUntil until when the old target may still open, if the cache kept it
 */
public record Saved(StoredLink stored, @Nullable Instant staleUntil) {}
