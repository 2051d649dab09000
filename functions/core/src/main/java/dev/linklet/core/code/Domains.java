package dev.linklet.core.code;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.PercentEncoding;
import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the service's links are.
 *
 * @param baseUrl what the default domain's short URLs start with, with no trailing slash
 * @param others the further hosts, in lower case
 */
public record Domains(String baseUrl, List<String> others) {
  public static final String SETTING = "LINKLET_DOMAINS";

  private static final Pattern HOST =
      Pattern.compile("[a-z0-9_-]{1,63}(\\.[a-z0-9_-]{1,63}){0,20}");
  private static final Pattern URL =
      Pattern.compile(
          "(?is)(?<scheme>https?://)?(?<host>\\[[^]]*]|[^/:]*)(?<port>:\\d+)?(?<path>.*)");

  /** Reads the setting. */
  public static Domains of(String baseUrl, String list) {
    List<String> hosts = Values.list(list.toLowerCase(Locale.ROOT));
    for (String host : hosts) {
      if (!isHost(host)) {
        throw Refusal.invalid(
            SETTING,
            "has \""
                + host
                + "\"; list hosts such as go.example.com, with no scheme or port, non-ASCII ones in"
                + " punycode");
      }
    }
    return new Domains(
        baseUrl, hosts.stream().filter(host -> !host.equals(hostOf(baseUrl))).distinct().toList());
  }

  public static boolean isHost(String text) {
    return HOST.matcher(text).matches();
  }

  public String defaultHost() {
    return hostOf(baseUrl);
  }

  /** The default one first. */
  public List<String> hosts() {
    return Stream.concat(Stream.of(defaultHost()), others.stream()).toList();
  }

  /** The domain that a caller names; null for the default one, which has two spellings. */
  public @Nullable String named(@Nullable String domain) {
    String host = domain == null ? "" : hostOf(domain.strip());
    if (host.isEmpty() || host.equals(defaultHost())) {
      return null;
    }
    if (!others.contains(host)) {
      throw Refusal.invalid(
          "domain", Values.cut(host, 100) + " is not one of this service's; add it to " + SETTING);
    }
    return host;
  }

  /**
   * The domain that a visitor asked for. A host that is not listed means the listed one that it has
   * after {@code www.}, or else the default one.
   */
  public @Nullable String visited(String hostHeader) {
    String host = others.isEmpty() ? "" : hostOf(hostHeader);
    String meant =
        host.startsWith("www.") && !hosts().contains(host) ? host.substring("www.".length()) : host;
    return others.contains(meant) ? meant : null;
  }

  /** What a domain's short URLs start with. */
  public String baseUrl(@Nullable String domain) {
    if (domain == null) {
      return baseUrl;
    }
    Matcher base = parts(baseUrl);
    return base.group("scheme") + domain + requireNonNullElse(base.group("port"), "");
  }

  public String shortUrl(LinkAddress address) {
    return baseUrl(address.domain()) + "/" + address.code().inUrl();
  }

  /**
   * The link that a short URL of this service names. The scheme may be missing, as when it is
   * typed.
   */
  public Optional<LinkAddress> addressOf(String shortUrl) {
    String domain = visited(shortUrl);
    String start = baseUrl(domain).replaceFirst("^https?://", "") + "/";
    String typed = shortUrl.replaceFirst("^(?i)https?://", "");
    if (!typed.regionMatches(true, 0, start, 0, start.length())) {
      return Optional.empty();
    }
    return Code.atStartOf(
            PercentEncoding.decodePath(typed.substring(start.length()).replaceFirst("^s/", "")))
        .map(code -> new LinkAddress(domain, code));
  }

  private static String hostOf(String url) {
    return parts(url).group("host").toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
  }

  /** Any text matches. */
  private static Matcher parts(String url) {
    Matcher parts = URL.matcher(url);
    if (!parts.matches()) {
      throw new IllegalStateException(url);
    }
    return parts;
  }
}
