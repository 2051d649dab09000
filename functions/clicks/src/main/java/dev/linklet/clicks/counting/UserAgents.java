package dev.linklet.clicks.counting;

import dev.linklet.text.Values;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import ua_parser.Parser;

/** Tells a visitor's device, browser and system from the user agent. */
final class UserAgents {
  static final String UNKNOWN = "unknown";

  private static final int REMEMBERED = 5000;
  private static final int NAME_LENGTH = 40;
  private static final Set<String> DESKTOPS =
      Set.of(
          "Windows",
          "Mac OS X",
          "Linux",
          "Ubuntu",
          "Fedora",
          "Debian",
          "Chrome OS",
          "FreeBSD",
          "OpenBSD");

  /** What one user agent comes to. */
  record Agent(String device, String browser, String system) {}

  private final Parser parser = new Parser();
  private final Map<String, Agent> known = new ConcurrentHashMap<>();

  /** Parsing tries some thousand patterns, and a campaign's visitors share few agents. */
  Agent of(String userAgent) {
    if (known.size() >= REMEMBERED) {
      known.clear();
    }
    return known.computeIfAbsent(userAgent, this::parse);
  }

  private Agent parse(String userAgent) {

    String system = name(parser.parseOS(userAgent).family);
    return new Agent(
        device(userAgent, system),
        name(parser.parseUserAgent(userAgent).family),
        system.equals("Mac OS X") ? "macOS" : system);
  }

  private static String device(String userAgent, String system) {
    boolean mobile = userAgent.contains("Mobi") || userAgent.contains("iPhone");
    if (userAgent.contains("iPad")
        || userAgent.contains("Tablet")
        || (system.equals("Android") && !mobile)) {
      return "tablet";
    }
    if (mobile) {
      return "phone";
    }
    return DESKTOPS.contains(system) ? "desktop" : UNKNOWN;
  }

  private static String name(@Nullable String family) {
    return family == null || family.isBlank() || family.equals("Other")
        ? UNKNOWN
        : Values.cut(family, NAME_LENGTH);
  }
}
