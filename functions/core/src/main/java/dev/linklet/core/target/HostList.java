package dev.linklet.core.target;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Hosts ({@code example.com}) and families of subdomains ({@code *.example.com}). */
public record HostList(List<String> patterns) {
  public static final int LONGEST_HOST = 255;
  private static final Pattern ENTRY =
      Pattern.compile("((?:\\*\\.)?[a-z0-9_-]+(?:\\.[a-z0-9_-]+)*|\\[[0-9a-f:.]+])\\.?(?::\\d+)?");

  public static HostList parse(String name, String text) {
    return new HostList(
        Values.list(text.toLowerCase(Locale.ROOT)).stream()
            .map(entry -> pattern(name, entry))
            .toList());
  }

  private static String pattern(String name, String entry) {
    if (entry.length() > LONGEST_HOST) {
      throw Refusal.invalid(name, "has a host of more than " + LONGEST_HOST + " characters");
    }
    Matcher parts = ENTRY.matcher(entry);
    if (!parts.matches()) {
      throw Refusal.invalid(
          name,
          "has \""
              + entry
              + "\"; list hosts such as example.com or *.example.com, non-ASCII ones in punycode");
    }
    String host = parts.group(1);
    return host.startsWith("[")
        ? ipv6(host)
            .orElseThrow(() -> Refusal.invalid(name, "has " + host + ", which is no IPv6 address"))
        : host;
  }

  /** One spelling for each bracketed address. A literal is parsed, never looked up. */
  private static Optional<String> ipv6(String bracketed) {
    try {
      return Optional.of(InetAddress.getByName(bracketed).getHostAddress());
    } catch (UnknownHostException e) {
      return Optional.empty();
    }
  }

  /** Takes a lower-case ASCII host with no port, brackets or trailing dot. */
  public boolean matches(String host) {
    return !isEmpty() && patternsOf(host).anyMatch(patterns::contains);
  }

  /** Every entry that would match the host. */
  public static Stream<String> patternsOf(String host) {
    String name = host.contains(":") ? ipv6("[" + host + "]").orElse(host) : host;
    return Stream.concat(
        Stream.of(name),
        // No entry is longer, and an app's link can have anything in place of a host.
        IntStream.range(Math.max(0, name.length() - LONGEST_HOST), name.length())
            .filter(at -> name.charAt(at) == '.')
            .mapToObj(at -> "*" + name.substring(at)));
  }

  public boolean isEmpty() {
    return patterns.isEmpty();
  }
}
