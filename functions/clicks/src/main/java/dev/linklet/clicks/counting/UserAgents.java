package dev.linklet.clicks.counting;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.visitor.Crawlers;
import dev.linklet.core.visitor.Hardware;
import dev.linklet.platform.text.Values;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ua_parser.Parser;

/** Tells a visitor's device, browser and system from the user agent. */
public final class UserAgents {
  static final String UNKNOWN = "unknown";

  private static final int REMEMBERED = 5000;
  private static final int NAME_LENGTH = 40;

  /** What one user agent comes to. */
  record Agent(String device, String browser, String system) {}

  private static final Parser PARSER = new Parser();

  /** Parsing tries some thousand patterns, and a campaign's visitors share few agents. */
  private final LoadingCache<String, Agent> known = remembered(this::parse);

  private final LoadingCache<String, Boolean> crawlers = remembered(Crawlers::matches);

  Agent of(String userAgent) {
    return known.get(userAgent);
  }

  public boolean isPerson(LinkEvent.Source source) {
    return !source.isAutomatic(crawlers::get);
  }

  /** Lambda freezes background threads, so the cache does its upkeep on the caller's. */
  private static <T> LoadingCache<String, T> remembered(Function<String, T> read) {
    return Caffeine.newBuilder().maximumSize(REMEMBERED).executor(Runnable::run).build(read::apply);
  }

  private Agent parse(String userAgent) {

    String system = name(PARSER.parseOS(userAgent).family);
    return new Agent(
        Values.spelling(Hardware.of(userAgent).form()),
        name(PARSER.parseUserAgent(userAgent).family),
        system.equals("Mac OS X") ? "macOS" : system);
  }

  private static String name(@Nullable String family) {
    return family == null || family.isBlank() || family.equals("Other")
        ? UNKNOWN
        : Values.cut(family, NAME_LENGTH);
  }
}
