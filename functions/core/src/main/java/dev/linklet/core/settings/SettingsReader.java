package dev.linklet.core.settings;

import dev.linklet.core.code.Code;
import dev.linklet.core.code.CodeFormat;
import dev.linklet.core.code.Domains;
import dev.linklet.core.option.DefaultLife;
import dev.linklet.core.option.LinkType;
import dev.linklet.core.target.HostList;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.redis.RedisAddress;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks each variable and builds the {@link Settings}. */
record SettingsReader(Map<String, String> environment) {
  private static final String ORIGIN =
      "https?://(?:[\\w.-]+|\\[[\\p{XDigit}:]+])(?::(?<port>\\d+))?";
  private static final Pattern ADDRESS = Pattern.compile(ORIGIN + "(?:/[\\w.~/-]*)?");
  private static final Set<String> SCRIPT_SCHEMES = Set.of("javascript", "vbscript", "data");

  Settings settings() {
    return new Settings(
        Domains.of(address(Setting.BASE_URL, required(Setting.BASE_URL)), text(Setting.DOMAINS)),
        Values.list(text(Setting.OTHER_URLS)).stream()
            .map(url -> address(Setting.OTHER_URLS, url))
            .toList(),
        required(Setting.TABLE),
        text(Setting.REDIS_URL).isEmpty()
            ? null
            : read(Setting.REDIS_URL, RedisAddress::parse)
                .withPassword(text(Setting.REDIS_PASSWORD)),
        read(Setting.OUTAGE_CACHE, Values::duration),
        matching(
                Setting.STAGE,
                "[a-z][a-z0-9]{0,15}",
                "up to 16 lower-case letters and digits, starting with a letter")
            .orElseThrow(),
        matching(Setting.ORIGIN_SECRET, "[!-~]{16,}", "at least 16 characters").orElse(null),
        matching(Setting.SIGNING_SECRET, "[!-~]{32,}", "at least 32 characters")
            .orElseGet(() -> required(Setting.SIGNING_SECRET)),
        matching(
                Setting.ADMIN_KEY_SHA256,
                "\\p{XDigit}{64}",
                "the key's SHA-256 hash in 64 hex digits, not the key")
            .map(hash -> hash.toLowerCase(Locale.ROOT))
            .orElse(null),
        signIn(),
        corsOrigins(),
        read(Setting.ANONYMOUS, Values::bool),
        integer(Setting.ANONYMOUS_PER_MINUTE, 1, 10_000),
        defaultLife(),
        read(Setting.RETENTION, Values::duration),
        text(Setting.STATS_RETENTION).isEmpty()
            ? null
            : read(Setting.STATS_RETENTION, Values::duration),
        read(Setting.VISITOR_WINDOW, Values::duration),
        codeFormat(),
        read(Setting.IGNORE_CASE, Values::bool),
        read(Setting.ALLOW_HOSTS, HostList::parse),
        read(Setting.DENY_HOSTS, HostList::parse),
        schemes(),
        matching(Setting.FALLBACK_URL, ORIGIN + "(?:[/?#][!-~]*)?", "an http or https URL in ASCII")
            .orElse(null),
        read(Setting.HIDE_REFERRER, Values::bool),
        matching(Setting.BRAND_NAME, "\\P{Cc}{1,100}", "one line of up to 100 characters")
            .orElse(null),
        matching(
                Setting.SUPPORT_URL,
                ORIGIN + "(?:[/?#][!-~]*)?|mailto:[!-~]+",
                "an http, https or mailto URL in ASCII")
            .orElse(null),
        read(Setting.WEBHOOKS_ALLOW_PRIVATE, Values::bool),
        matching(Setting.WEBHOOK_QUEUE_URL, ORIGIN + "/[!-~]+", "the URL of an SQS queue")
            .orElse(null),
        read(Setting.PRIMING, Values::bool));
  }

  private DefaultLife defaultLife() {
    matching(Setting.DEFAULT_TYPE, "(?i)normal|permanent", "normal or permanent");
    return new DefaultLife(
        read(Setting.DEFAULT_TYPE, (name, text) -> Values.choice(name, text, LinkType.class)),
        read(Setting.DEFAULT_TTL, Values::positiveDuration));
  }

  private @Nullable SignIn signIn() {
    if (text(Setting.OIDC_ISSUER).isEmpty() && text(Setting.OIDC_CLIENT_ID).isEmpty()) {
      return null;
    }
    if (!SignIn.isSafe(required(Setting.OIDC_ISSUER))) {
      throw Refusal.invalid(
          Setting.OIDC_ISSUER.variable(), "must be an https address, or an http one on loopback");
    }
    return new SignIn(
        text(Setting.OIDC_ISSUER),
        required(Setting.OIDC_CLIENT_ID),
        text(Setting.OIDC_CLIENT_SECRET).isEmpty() ? null : text(Setting.OIDC_CLIENT_SECRET),
        read(Setting.OIDC_TRUST_EMAIL, Values::bool),
        text(Setting.OIDC_GROUPS_CLAIM));
  }

  private CodeFormat codeFormat() {
    String alphabet = codePart(Setting.CODE_ALPHABET);
    if (alphabet.length() < 2 || alphabet.chars().distinct().count() != alphabet.length()) {
      throw Refusal.invalid(
          Setting.CODE_ALPHABET.variable(), "must have at least two characters and none twice");
    }
    var format =
        new CodeFormat(
            read(
                Setting.CODE_STRATEGY,
                (name, text) -> Values.choice(name, text, CodeFormat.Strategy.class)),
            alphabet,
            integer(Setting.CODE_LENGTH, 1, CodeFormat.LONGEST_COUNTED),
            integer(Setting.ONCE_CODE_LENGTH, 1, Code.MAX_LENGTH),
            codePart(Setting.CODE_PREFIX),
            codePart(Setting.CODE_SUFFIX),
            integer(Setting.MAX_RETRIES, 0, 100));
    if (format.prefix().length()
            + Math.max(format.length(), format.secretLength())
            + format.suffix().length()
        > Code.MAX_LENGTH) {
      throw Refusal.invalid(
          Setting.CODE_PREFIX.variable(),
          "and "
              + Setting.CODE_SUFFIX.variable()
              + " make codes longer than "
              + Code.MAX_LENGTH
              + " characters");
    }
    return format;
  }

  private String codePart(Setting setting) {
    return matching(setting, "[\\w-]+", "letters, digits, hyphens or underscores").orElse("");
  }

  /** Browser extensions have schemes of their own. */
  private List<String> corsOrigins() {
    List<String> origins =
        Values.list(text(Setting.CORS_ORIGINS).toLowerCase(Locale.ROOT)).stream()
            .map(origin -> origin.replaceFirst("/$", ""))
            .toList();
    if (!origins.stream()
        .allMatch(
            origin ->
                origin.matches("\\*|[a-z][a-z0-9+.-]*://([\\w.-]+|\\[[0-9a-f:]+])(:\\d+)?"))) {
      throw Refusal.invalid(
          Setting.CORS_ORIGINS.variable(),
          "must be * or list origins such as https://app.example.com, with no path");
    }
    return origins;
  }

  private List<String> schemes() {
    List<String> schemes = Values.list(text(Setting.SCHEMES).toLowerCase(Locale.ROOT));
    if (schemes.isEmpty()
        || !schemes.stream()
            .allMatch(
                scheme ->
                    scheme.matches("[a-z][a-z0-9+.-]*") && !SCRIPT_SCHEMES.contains(scheme))) {
      throw Refusal.invalid(
          Setting.SCHEMES.variable(),
          "must list schemes such as http,https, and none that runs scripts");
    }
    return schemes;
  }

  private static String address(Setting setting, String url) {
    Matcher parts = ADDRESS.matcher(url);
    if (!parts.matches()) {
      throw Refusal.invalid(setting.variable(), "must be an address such as https://s.example.com");
    }
    if (parts.group("port") != null) {
      Values.integer(setting.variable() + " port", parts.group("port"), 1, 65535);
    }
    return url.replaceFirst("/+$", "");
  }

  private Optional<String> matching(Setting setting, String regex, String expected) {
    String text = text(setting);
    if (text.isEmpty()) {
      return Optional.empty();
    }
    if (!text.matches(regex)) {
      throw Refusal.invalid(setting.variable(), "must be " + expected);
    }
    return Optional.of(text);
  }

  private String required(Setting setting) {
    return setting.requiredIn(environment);
  }

  private int integer(Setting setting, int min, int max) {
    return Values.integer(setting.variable(), text(setting), min, max);
  }

  private <T> T read(Setting setting, BiFunction<String, String, T> parser) {
    return parser.apply(setting.variable(), text(setting));
  }

  private String text(Setting setting) {
    return setting.in(environment);
  }
}
