package dev.linklet.lambda;

import dev.linklet.dynamo.DynamoClients;
import dev.linklet.dynamo.Table;
import dev.linklet.event.Log;
import dev.linklet.eventlog.JsonLog;
import dev.linklet.link.LinkCache;
import dev.linklet.redis.RedisCache;
import dev.linklet.settings.Settings;
import java.time.Clock;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.function.Consumer;

/** All that one function instance knows of the world. */
public record Dependencies(
    Settings settings, InstantSource clock, Stores stores, LinkCache cache, Log log) {
  /** As on Lambda. A bad setting stops start-up here. */
  public static Dependencies fromEnvironment() {
    Settings settings = Settings.from(System.getenv());
    var table = new Table(DynamoClients.builder().build(), settings.table());
    return of(settings, Clock.tickMillis(ZoneOffset.UTC), Stores.in(table), System.out::println);
  }

  public static Dependencies of(
      Settings settings, InstantSource clock, Stores stores, Consumer<String> logLines) {
    var log = new JsonLog(logLines, settings.stage(), settings.logSeal(), clock);
    LinkCache cache =
        settings.redis() == null
            ? LinkCache.NONE
            : new RedisCache(
                settings.redis(), settings.table(), settings.outageCache(), clock, log);
    return new Dependencies(settings, clock, stores, cache, log);
  }
}
