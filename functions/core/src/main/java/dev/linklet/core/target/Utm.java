package dev.linklet.core.target;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A change to a target's UTM parameters. Those that it does not name stay as they are.
 *
 * @param values by names such as {@code utm_source}. Blank text removes a parameter, and so does an
 *     empty value in a link that exists
 */
public record Utm(Map<String, Optional<String>> values) {
  public static final int LONGEST_VALUE = 200;

  private static final List<String> ORDER =
      List.of("utm_source", "utm_medium", "utm_campaign", "utm_term", "utm_content");

  /** Removes them all. */
  public static final Utm CLEARED =
      new Utm(ORDER.stream().collect(toMap(key -> key, _key -> Optional.empty())));

  private static final Pattern WEB_URL =
      Pattern.compile("(?is)(?<start>https?://[^?#]*)(?:\\?(?<query>[^#]*))?(?<fragment>.*)");

  public static String key(String name) {
    return "utm_" + name;
  }

  public static boolean suits(String url) {
    return WEB_URL.matcher(url).matches();
  }

  /** In a create, null stands for a value that was not given. */
  public Utm forNewLink() {
    var given = new HashMap<>(values);
    given.values().removeIf(Optional::isEmpty);
    return new Utm(given);
  }

  public boolean setsAny() {
    return values.keySet().stream().anyMatch(key -> !valueOf(key).isEmpty());
  }

  /** Every other character stays as it is, and so does a URL that is not a web page's. */
  public String applyTo(String url) {
    Matcher parts = WEB_URL.matcher(url);
    if (!parts.matches()) {
      return url;
    }
    String query = requireNonNullElse(parts.group("query"), "");
    String changed = query;
    for (String key : ORDER) {
      changed = values.containsKey(key) ? with(changed, key, valueOf(key)) : changed;
    }
    return changed.equals(query)
        ? url
        : parts.group("start") + (changed.isEmpty() ? "" : "?" + changed) + parts.group("fragment");
  }

  private String valueOf(String key) {
    return values.getOrDefault(key, Optional.empty()).orElse("");
  }

  private static String with(String query, String key, String value) {
    List<String> pairs = List.of(query.split("&", -1));
    Predicate<String> isOwn = pair -> Target.key(pair).equals(key);
    if (value.isEmpty()) {
      return pairs.stream().filter(isOwn.negate()).collect(joining("&"));
    }
    String own = key + "=" + URLEncoder.encode(value, UTF_8).replace("+", "%20");
    if (pairs.stream().noneMatch(isOwn)) {
      return query + (query.isEmpty() || query.endsWith("&") ? "" : "&") + own;
    }
    return pairs.stream()
        .map(pair -> isOwn.test(pair) && !Target.value(pair).equals(value) ? own : pair)
        .collect(joining("&"));
  }

  /** The same for equal changes. */
  @Override
  public String toString() {
    return new TreeMap<>(values).toString();
  }
}
