package dev.linklet.core.target;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.PercentEncoding;
import java.net.URLDecoder;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a link leads: the exact text of the {@code Location} header. */
public record Target(String text) {
  public static final int MAX_LENGTH = 8000;

  /** API Gateway allows a reply's headers 10 KB together. */
  private static final int LONGEST_LOCATION = 9500;

  private static final Pattern HOST = Pattern.compile("[^:]+://(?:\\[([^]]*)]|([^/?#:]+))");

  private static final Pattern START = Pattern.compile("[^:]*:(//[^/?#]*)?");
  private static final Pattern UP_TO_QUERY = Pattern.compile("[^:?#]+://([^?#]*)");
  private static final Set<String> CHANNEL_KEYS =
      Set.of("utm_source", "utm_medium", "utm_campaign");

  public Target {
    if (text.length() > MAX_LENGTH) {
      throw Refusal.invalid(
          "url", "is " + text.length() + " characters long once encoded; the limit is 8,000");
    }
    if (text.isEmpty() || !isHeaderSafe(text)) {
      throw Refusal.invalid("url", "must be printable ASCII");
    }
  }

  /** In lower case, with no brackets, port or trailing dot; empty if the URL has none. */
  public String host() {
    Matcher host = HOST.matcher(text);
    return host.lookingAt()
        ? decoded(requireNonNullElse(host.group(1), host.group(2)))
            .toLowerCase(Locale.ROOT)
            .replaceFirst("\\.$", "")
        : "";
  }

  /**
   * What tells nothing of a recipient: the scheme, the host, and the UTM source, medium and
   * campaign.
   */
  public String outline() {
    Matcher start = START.matcher(text);
    if (!start.lookingAt()) {
      return text;
    }
    if (start.group(1) == null) {
      return start.group();
    }
    var outline =
        new StringJoiner("&", start.group() + "/?", "").setEmptyValue(start.group() + "/");
    pairs(query()).filter(pair -> CHANNEL_KEYS.contains(key(pair))).forEachOrdered(outline::add);
    return outline.length() > MAX_LENGTH ? start.group() : outline.toString();
  }

  /** The query's first value for each key, decoded. */
  public Map<String, String> parameters() {
    return pairs(query()).collect(toMap(Target::key, Target::value, (first, _later) -> first));
  }

  private String query() {
    String head = text.split("#", 2)[0];
    return head.contains("?") ? head.substring(head.indexOf('?') + 1) : "";
  }

  /** Percent-encodes what a header cannot carry, and nothing else. */
  public static String encode(String text) {
    return PercentEncoding.encode(text, Target::isHeaderSafe);
  }

  /**
   * This target's text with more after its path, and with the visitor's query before the fragment,
   * less the keys that it has already.
   */
  public String extended(FurtherPath further, String rawQuery) {
    String url = further.encoded().isEmpty() ? text : withPath(further.encoded());
    int hash = url.indexOf('#');
    String head = hash < 0 ? url : url.substring(0, hash);
    int mark = head.indexOf('?');
    Set<String> ownKeys = pairs(query()).map(Target::key).collect(toSet());
    String added =
        pairs(encode(rawQuery).replace("#", "%23"))
            .filter(pair -> !ownKeys.contains(key(pair)))
            .collect(joining("&"));
    if (added.isEmpty() || url.length() + added.length() > LONGEST_LOCATION) {
      return url;
    }
    String joint = mark < 0 ? "?" : mark == head.length() - 1 || head.endsWith("&") ? "" : "&";
    return head + joint + added + url.substring(head.length());
  }

  /** A target such as {@code mailto:} has no path to add to. */
  private String withPath(String more) {
    Matcher path = UP_TO_QUERY.matcher(text);
    if (!path.lookingAt()) {
      return text;
    }
    // The slashes before an empty host are not the path's, or the visitor would choose the host.
    boolean hasSlash = path.group(1).endsWith("/");
    return path.group() + more.substring(hasSlash ? 1 : 0) + text.substring(path.end());
  }

  private static Stream<String> pairs(String query) {
    return Stream.of(query.split("&")).filter(pair -> !pair.isEmpty());
  }

  /** Decoded, so that another spelling of a key cannot override the target's own. */
  static String key(String pair) {
    return decoded(pair.split("=", 2)[0]);
  }

  static String value(String pair) {
    return pair.contains("=") ? decoded(pair.split("=", 2)[1]) : "";
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException strayPercent) {
      return text;
    }
  }

  private static boolean isHeaderSafe(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!isHeaderSafe(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isHeaderSafe(int c) {
    return c > ' ' && c < 0x7f;
  }

  @Override
  public String toString() {
    return text;
  }
}
