package dev.linklet.settings;

import dev.linklet.code.Code;
import dev.linklet.code.CodeFormat;
import dev.linklet.code.LinkAddress;
import dev.linklet.target.HostList;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A checked configuration.
 *
 * @param baseUrl what short links start with, with no trailing slash
 * @param otherUrls further addresses that reach this service, which targets must not point at
 * @param outageCache how long an open link's cache entry can stand in for a failing store
 * @param originSecret what CloudFront sends to vouch for the viewer headers that it adds
 */
public record Settings(
    String baseUrl,
    List<String> otherUrls,
    String table,
    @Nullable RedisAddress redis,
    Duration outageCache,
    String stage,
    @Nullable String originSecret,
    @Nullable String adminKeySha256,
    boolean anonymous,
    int anonymousPerMinute,
    Duration defaultTtl,
    Duration retention,
    Duration statsRetention,
    CodeFormat codes,
    HostList allowHosts,
    HostList denyHosts,
    List<String> schemes,
    @Nullable String fallbackUrl,
    boolean hideReferrer,
    @Nullable String brandName,
    @Nullable String supportUrl,
    boolean priming) {

  /** Refuses a bad value by the name of its variable. */
  public static Settings from(Map<String, String> environment) {
    return new SettingsReader(environment).settings();
  }

  public String shortUrl(LinkAddress address) {
    return address.shortUrl(baseUrl);
  }

  /**
   * The link that a short URL of this service names. The scheme may be missing, as when it is
   * typed.
   */
  public Optional<LinkAddress> addressOf(String shortUrl) {
    String typed = withoutScheme(shortUrl);
    String base = withoutScheme(baseUrl) + "/";
    return typed.regionMatches(true, 0, base, 0, base.length())
        ? Code.atStartOf(typed.substring(base.length()).replaceFirst("^s/", ""))
            .map(LinkAddress::of)
        : Optional.empty();
  }

  private static String withoutScheme(String url) {
    return url.replaceFirst("^(?i)https?://", "");
  }
}
