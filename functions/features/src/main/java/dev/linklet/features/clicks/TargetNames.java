package dev.linklet.features.clicks;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.files.TargetRow;
import dev.linklet.contract.report.DailyReportBuilder;
import dev.linklet.core.settings.Settings;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.KeyedHash;
import dev.linklet.platform.text.Seal;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How the files name a link's target and address without showing them. */
public record TargetNames(KeyedHash keys, Seal seal) {
  public TargetNames(Settings settings) {
    this(new KeyedHash(settings.signingSecret(), "target"), settings.fileSeal());
  }

  /** {@code url} is as it was logged. */
  public long keyOf(UUID link, @Nullable String url) {
    return keyOfDigest(link, Digests.sha256Hex(requireNonNullElse(url, "")).substring(0, 8));
  }

  /** Releases 1.0 and 2.0 knew a target by this digest alone. */
  public long keyOfDigest(UUID link, String digest) {
    return keys.of(link + digest);
  }

  /** {@code address} is a {@link LinkAddress#key}. */
  public TargetRow row(
      Instant time,
      UUID link,
      long target,
      boolean made,
      @Nullable String address,
      @Nullable String url) {
    return new TargetRow(
        time,
        link,
        target,
        made,
        url == null ? null : DailyReportBuilder.domain(url),
        address == null ? null : seal.close(address),
        url == null ? null : seal.close(salt(link) + url));
  }

  /** Empty if it was sealed under another secret. */
  public Optional<String> openUrl(UUID link, String sealed) {
    return seal.open(sealed).map(text -> text.substring(salt(link).length()));
  }

  /** Equal texts give equal seals, which would tell that a secret link has another's target. */
  private static String salt(UUID link) {
    return link.toString().substring(0, 8);
  }
}
