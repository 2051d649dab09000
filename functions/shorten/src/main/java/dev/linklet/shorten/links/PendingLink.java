package dev.linklet.shorten.links;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.Link;
import dev.linklet.link.LinkOptions;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A checked link that has no id yet, and perhaps no code.
 *
 * @param custom where the caller wants it, or null for a generated code
 * @param repeat how a repeat of its request is recognised, or null if each request makes a link
 */
record PendingLink(
    LinkOptions options,
    @Nullable LinkAddress custom,
    @Nullable String owner,
    Instant createdAt,
    int visits,
    @Nullable Repeat repeat) {
  Link as(UUID id, LinkAddress address) {
    return new Link(id, address, createdAt, owner, options, visits);
  }
}
