package dev.linklet.clicks.counting;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.linklet.event.LinkEvent;
import dev.linklet.text.Values;
import dev.linklet.visitor.Crawlers;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ua_parser.Parser;

/** Tells a visitor's device, browser and system from the user agent. */
public final class UserAgents {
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

  /** Parsing tries some thousand patterns, and a campaign's visitors share few agents. */
  private final LoadingCache<String, Agent> known = remembered(this::parse);

  private final LoadingCache<String, Boolean> crawlers = remembered(Crawlers::matches);

  Agent of(String userAgent) {
    return known.get(userAgent);
  }

  boolean isPerson(LinkEvent.Source source) {
    return !source.isAutomatic(crawlers::get);
  }

  /** Lambda freezes background threads, so the cache does its upkeep on the caller's. */
  private static <T> LoadingCache<String, T> remembered(Function<String, T> read) {
    return Caffeine.newBuilder().maximumSize(REMEMBERED).executor(Runnable::run).build(read::apply);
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
