package dev.linklet.insights.search;

import dev.linklet.contract.files.LinkRow;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.text.Seal;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A link that matches, as the catalogue has it. */
record Hit(
    UUID link,
    long revision,
    boolean used,
    @Nullable String domain,
    @Nullable String code,
    @Nullable String sealedAddress,
    Instant createdAt,
    @Nullable String value) {
  static final String COLUMNS = "link, revision, used, domain, code, sealed_address, created_at";

  Optional<LinkAddress> address(Seal seal) {
    return LinkRow.address(domain, code, sealedAddress, seal);
  }

  Position position() {
    return new Position(createdAt, link, value);
  }

  /** A visit changes no revision. */
  boolean agreesWith(StoredLink stored) {
    return revision == stored.revision() && used == stored.requireLink().isUsed();
  }
}
