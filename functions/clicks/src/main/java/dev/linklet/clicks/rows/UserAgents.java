package dev.linklet.clicks.rows;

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

  private static final int REMEMBERED = 5000;
  private static final int NAME_LENGTH = 40;

  /** What one user agent comes to. Null is unknown. */
  record Agent(@Nullable String device, @Nullable String browser, @Nullable String system) {
    static final Agent UNKNOWN = new Agent(null, null, null);
  }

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
    Hardware.Form form = Hardware.of(userAgent).form();
    return new Agent(
        form == Hardware.Form.UNKNOWN ? null : Values.spelling(form),
        name(PARSER.parseUserAgent(userAgent).family),
        "Mac OS X".equals(system) ? "macOS" : system);
  }

  private static @Nullable String name(@Nullable String family) {
    return family == null || family.isBlank() || family.equals("Other")
        ? null
        : Values.cut(family, NAME_LENGTH);
  }
}
