package dev.linklet.platform.settings;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.RandomText;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The environment variables, with their defaults. An empty value means the default. */
public enum Setting {
  BASE_URL(""),
  DOMAINS(""),
  OTHER_URLS(""),
  TABLE(""),
  REDIS_URL(""),
  REDIS_PASSWORD(""),
  OUTAGE_CACHE("24h"),
  STAGE("local"),
  ORIGIN_SECRET(""),
  SIGNING_SECRET(""),
  ADMIN_KEY_SHA256(""),
  OIDC_ISSUER(""),
  OIDC_CLIENT_ID(""),
  OIDC_CLIENT_SECRET(""),
  OIDC_TRUST_EMAIL("false"),
  OIDC_GROUPS_CLAIM("groups"),
  CORS_ORIGINS(""),
  ANONYMOUS("false"),
  ANONYMOUS_PER_MINUTE("30"),
  DEFAULT_TYPE("normal"),
  DEFAULT_TTL("30d"),
  RETENTION("30d"),
  STATS_RETENTION(""),
  VISITOR_WINDOW("1d"),
  CODE_STRATEGY("random"),
  CODE_LENGTH("6"),
  ONCE_CODE_LENGTH("12"),
  CODE_ALPHABET(RandomText.BASE62),
  CODE_PREFIX(""),
  CODE_SUFFIX(""),
  MAX_RETRIES("5"),
  IGNORE_CASE("false"),
  ALLOW_HOSTS(""),
  DENY_HOSTS(""),
  SCHEMES("http,https,ftp"),
  FALLBACK_URL(""),
  HIDE_REFERRER("false"),
  BRAND_NAME(""),
  SUPPORT_URL(""),
  WEBHOOKS_ALLOW_PRIVATE("false"),
  WEBHOOK_QUEUE_URL(""),
  CLICK_QUEUE_URL(""),
  CLICK_BUCKET(""),
  PRIMING("true");

  private final String fallback;

  Setting(String fallback) {
    this.fallback = fallback;
  }

  public String variable() {
    return "LINKLET_" + name();
  }

  /** The CDK context key: {@code CODE_LENGTH} is {@code codeLength}. */
  public String contextKey() {
    return contextKey(name());
  }

  public static String contextKey(String constantName) {
    return Pattern.compile("_(.)")
        .matcher(constantName.toLowerCase(Locale.ROOT))
        .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
  }

  /** For a variable that must be set. */
  public String requiredIn(Map<String, String> environment) {
    if (in(environment).isEmpty()) {
      throw Refusal.invalid(variable(), "is not set");
    }
    return in(environment);
  }

  public String in(Map<String, String> environment) {
    String value = environment.getOrDefault(variable(), "").strip();
    return value.isEmpty() ? fallback : value;
  }
}
