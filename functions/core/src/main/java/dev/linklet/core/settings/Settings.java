package dev.linklet.core.settings;

import dev.linklet.core.code.CodeFormat;
import dev.linklet.core.code.Domains;
import dev.linklet.core.option.DefaultLife;
import dev.linklet.core.target.HostList;
import dev.linklet.platform.redis.RedisAddress;
import dev.linklet.platform.text.Seal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A checked configuration.
 *
 * @param otherUrls further addresses that reach this service, which targets must not point at
 * @param outageCache how long an open link's cache entry can stand in for a failing store
 * @param statsRetention how long a link's clicks outlive its expiry; null for ever
 * @param visitorWindow how long a visitor is recognised; zero for not at all
 * @param originSecret what CloudFront sends to vouch for the viewer headers that it adds
 * @param signIn null if only keys are used
 * @param signingSecret what the keys of every {@link Seal} are derived from
 */
public record Settings(
    Domains domains,
    List<String> otherUrls,
    String table,
    @Nullable RedisAddress redis,
    Duration outageCache,
    String stage,
    @Nullable String originSecret,
    String signingSecret,
    @Nullable String adminKeySha256,
    @Nullable SignIn signIn,
    List<String> corsOrigins,
    boolean anonymous,
    int anonymousPerMinute,
    DefaultLife defaultLife,
    Duration retention,
    @Nullable Duration statsRetention,
    Duration visitorWindow,
    CodeFormat codes,
    boolean ignoreCase,
    HostList allowHosts,
    HostList denyHosts,
    List<String> schemes,
    @Nullable String fallbackUrl,
    boolean hideReferrer,
    @Nullable String brandName,
    @Nullable String supportUrl,
    boolean webhooksAllowPrivate,
    @Nullable String webhookQueueUrl,
    boolean priming) {

  /** Refuses a bad value by the name of its variable. */
  public static Settings from(Map<String, String> environment) {
    return new SettingsReader(environment).settings();
  }

  /** Hides the addresses of secret and personal links in log lines. */
  public Seal logSeal() {
    return new Seal(signingSecret, "log");
  }

  /** Hides addresses and targets in the click files, and on their way there. */
  public Seal fileSeal() {
    return new Seal(signingSecret, "files");
  }

  /** Hides the bodies of stored webhook deliveries, which hold external ids. */
  public Seal deliverySeal() {
    return new Seal(signingSecret, "deliveries");
  }

  public Seal cursorSeal() {
    return new Seal(signingSecret, "cursor");
  }

  public String baseUrl() {
    return domains.baseUrl();
  }
}
