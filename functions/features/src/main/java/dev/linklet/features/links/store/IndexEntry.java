package dev.linklet.features.links.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.Tags;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Leads from a tag or a campaign to a link. It is written before the link and removed after it, so
 * it may be wrong but is never missing. Readers check it against the link.
 *
 * @param position the link's {@link Link#position}
 * @param purgeAt the link's own; null for never
 */
public record IndexEntry(
    Workspace workspace,
    Kind kind,
    String name,
    String position,
    LinkAddress address,
    UUID linkId,
    @Nullable Instant purgeAt) {
  /** What links are found by. */
  public enum Kind {
    TAG,
    CAMPAIGN
  }

  /** A link with an external id is entered in its campaign by its reservation, and so not here. */
  public static Set<IndexEntry> of(StoredLink stored) {
    Link link = stored.link();
    if (link == null) {
      return Set.of();
    }
    return Stream.concat(
            link.options().tags().stream()
                .map(tag -> of(Kind.TAG, Tags.folded(tag), link, stored.purgeAt())),
            ofCampaign(link, stored.purgeAt())
                .filter(_entry -> link.origin().externalId() == null)
                .stream())
        .collect(toSet());
  }

  private static IndexEntry of(Kind kind, String name, Link link, @Nullable Instant purgeAt) {
    return new IndexEntry(
        link.workspace(), kind, name, link.position(), link.address(), link.id(), purgeAt);
  }

  public static Optional<IndexEntry> ofCampaign(Link link, @Nullable Instant purgeAt) {
    return Optional.ofNullable(link.origin().campaign())
        .map(name -> of(Kind.CAMPAIGN, name, link, purgeAt));
  }

  /** Sorts by name, and then as links were made. */
  public String sortKey() {
    return prefix(name) + position;
  }

  /** What the sort keys of one name begin with. In hex, every store sorts it alike. */
  public static String prefix(String name) {
    return HexFormat.of().formatHex(name.getBytes(UTF_8)) + "-";
  }
}
