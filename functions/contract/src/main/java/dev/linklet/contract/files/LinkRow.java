package dev.linklet.contract.files;

import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.platform.text.Seal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A link in the catalogue, as it is now or as it last was. Of a link's rows, the one with the
 * highest revision holds.
 *
 * @param revision zero if the link was gone before it could be read
 * @param code null for a secret or personal link, which has {@code sealedAddress} instead
 * @param rules their names
 * @param outlived whether its statistics have passed their retention; it is then erased as well
 * @param keptUntil when it leaves the table; null for never
 */
public record LinkRow(
    UUID link,
    String workspace,
    long revision,
    @Nullable String domain,
    @Nullable String code,
    @Nullable String sealedAddress,
    @Nullable String title,
    List<String> tags,
    List<String> rules,
    @Nullable String owner,
    @Nullable String campaign,
    @Nullable UUID campaignId,
    boolean personal,
    boolean secret,
    boolean erased,
    boolean outlived,
    @Nullable Instant createdAt,
    @Nullable Instant expiresAt,
    @Nullable Instant keptUntil,
    SearchColumns search) {

  /**
   * For a link that is known only from a log line or a count. An erased one ranks above all other
   * such rows.
   */
  public static LinkRow ofGone(
      UUID link,
      String workspace,
      @Nullable UUID campaignId,
      boolean secret,
      boolean erased,
      @Nullable Instant expiresAt,
      @Nullable Instant keptUntil) {
    return new LinkRow(
        link,
        workspace,
        erased ? 1 : 0,
        null,
        null,
        null,
        null,
        List.of(),
        List.of(),
        null,
        null,
        campaignId,
        /* personal= */ false,
        secret,
        erased,
        /* outlived= */ false,
        null,
        expiresAt,
        keptUntil,
        SearchColumns.NONE);
  }

  /** Empty if it is not known. */
  public Optional<LinkAddress> address(Seal seal) {
    return address(domain, code, sealedAddress, seal);
  }

  /** The same from those three columns alone. */
  public static Optional<LinkAddress> address(
      @Nullable String domain, @Nullable String code, @Nullable String sealedAddress, Seal seal) {
    return code != null
        ? Optional.of(new LinkAddress(domain, new Code(code)))
        : Optional.ofNullable(sealedAddress).flatMap(seal::open).map(LinkAddress::ofKey);
  }
}
