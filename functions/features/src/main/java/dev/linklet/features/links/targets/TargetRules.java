package dev.linklet.features.links.targets;

import static java.util.stream.Collectors.toSet;

import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.settings.Settings;
import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Admits a submitted URL as a target. The text is checked, but never parsed and rebuilt. */
public final class TargetRules {
  private static final Pattern SCHEME = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]*):");
  private static final Pattern AUTHORITY = Pattern.compile("[^:]+://([^/?#]*)");
  private static final Pattern HOST_AND_PORT = Pattern.compile("[\\w.-]+:\\d+(?:[/?#].*)?");

  /** Browsers read a host out of these schemes' URLs even where the two slashes are missing. */
  private static final Set<String> WEB_SCHEMES = Set.of("http", "https", "ftp", "ws", "wss");

  private final Settings settings;
  private final Set<Host> ownHosts;

  private Predicate<String> isBlocked = _host -> false;

  public TargetRules(Settings settings) {
    this.settings = settings;
    this.ownHosts =
        Stream.of(
                Stream.of(settings.baseUrl()),
                settings.otherUrls().stream(),
                settings.domains().others().stream()
                    .flatMap(
                        host -> Stream.of("https://" + host, settings.domains().baseUrl(host))))
            .flatMap(urls -> urls)
            .map(url -> Host.parse(url.split("/", -1)[2]).withoutTrailingDot())
            .collect(toSet());
  }

  /** For the wiring, before any request. */
  public void alsoRefuse(Predicate<String> blockedHost) {
    isBlocked = isBlocked.or(blockedHost);
  }

  public Target admit(String submitted) {
    String text = submitted.strip();
    checkCharacters(text);
    String scheme = scheme(text);
    Matcher authority = AUTHORITY.matcher(text);
    // Other schemes may leave the host out, as in obsidian:///note.
    if (authority.lookingAt() && (!authority.group(1).isEmpty() || WEB_SCHEMES.contains(scheme))) {
      return new Target(
          text.substring(0, authority.start(1))
              + admitAuthority(scheme, authority.group(1))
              + Target.encode(text.substring(authority.end())));
    }
    if (WEB_SCHEMES.contains(scheme)
        || (scheme.equals("file") && !text.regionMatches(scheme.length(), ":///", 0, 4))) {
      throw Refusal.invalid("url", "must start with " + scheme + ":// and a host");
    }
    if (!settings.allowHosts().isEmpty()) {
      throw notAllowed("has no host, and only listed hosts are allowed");
    }
    return new Target(Target.encode(text));
  }

  /** For a link that comes back into use, and must pass today's rules. */
  public void admitAgain(LinkOptions options) {
    options.targets().forEach(target -> admit(target.text()));
  }

  private static void checkCharacters(String text) {
    if (text.isEmpty()) {
      throw Refusal.invalid("url", "is required");
    }
    if (text.length() > Target.MAX_LENGTH) {
      throw Refusal.invalid("url", "is " + text.length() + " characters long; the limit is 8,000");
    }
    if (text.chars().anyMatch(Character::isISOControl)) {
      throw Refusal.invalid(
          "url",
          "has a control character, such as a line break or a tab; remove or percent-encode it");
    }
    if (text.codePoints()
        .anyMatch(c -> c == 0xFFFD || Character.getType(c) == Character.SURROGATE)) {
      throw Refusal.invalid(
          "url", "has a character that was damaged on its way here; send the text as UTF-8");
    }
  }

  private String scheme(String text) {
    Matcher start = SCHEME.matcher(text);
    String scheme = start.lookingAt() ? start.group(1).toLowerCase(Locale.ROOT) : "";
    if (settings.schemes().contains(scheme)) {
      return scheme;
    }
    throw Refusal.invalid(
        "url",
        scheme.isEmpty() || HOST_AND_PORT.matcher(text).matches()
            ? "has no scheme; start it with https://"
            : "has a scheme that is not allowed; use "
                + String.join(", ", settings.schemes())
                + ", or add it to "
                + Setting.SCHEMES.variable());
  }

  /**
   * The authority as it will be stored: untouched if it is ASCII, otherwise with its host in
   * punycode.
   */
  private String admitAuthority(String scheme, String authority) {
    if (authority.contains("\\")) {
      throw Refusal.invalid("url", "has a backslash before its path; use /");
    }
    if (authority.contains("@")) {
      throw Refusal.invalid("url", "has user info before its host; remove everything up to the @");
    }
    Host host = WEB_SCHEMES.contains(scheme) ? Host.parse(authority) : Host.ofApp(authority);
    checkLists(host.withoutTrailingDot());
    if (authority.chars().allMatch(c -> c < 0x80) || !host.name().chars().allMatch(c -> c < 0x80)) {
      return Target.encode(authority);
    }
    return host.name()
        + (authority.contains(":") ? authority.substring(authority.indexOf(':')) : "");
  }

  private void checkLists(Host host) {
    if (ownHosts.contains(host)) {
      throw notAllowed("points at this shortener; send the final destination");
    }
    if (isBlocked.test(host.name())) {
      throw notAllowed("points at " + host.name() + ", which an admin has blocked");
    }
    boolean allowed =
        settings.allowHosts().isEmpty()
            ? !settings.denyHosts().matches(host.name())
            : settings.allowHosts().matches(host.name());
    if (!allowed) {
      throw notAllowed(
          "points at " + host.name() + ", which this service's host lists do not allow");
    }
  }

  private static Refusal notAllowed(String complaint) {
    return Refusal.of(Refusal.Reason.HOST_NOT_ALLOWED, "url", complaint);
  }
}
