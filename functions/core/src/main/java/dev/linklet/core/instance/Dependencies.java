package dev.linklet.core.instance;

import dev.linklet.core.cache.LinkCache;
import dev.linklet.core.cache.RedisCache;
import dev.linklet.core.event.EventLog;
import dev.linklet.core.settings.Settings;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.dynamo.DynamoClients;
import dev.linklet.platform.table.dynamo.DynamoTable;
import java.time.Clock;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.function.Consumer;

/** All that one function instance knows of the world. */
public record Dependencies(
    Settings settings, InstantSource clock, Table table, LinkCache cache, Log log) {
  /** As on Lambda. A bad setting stops start-up here. */
  public static Dependencies fromEnvironment() {
    Settings settings = Settings.from(System.getenv());
    var table = new DynamoTable(DynamoClients.builder().build(), settings.table());
    return of(settings, Clock.tickMillis(ZoneOffset.UTC), table, System.out::println);
  }

  public static Dependencies of(
      Settings settings, InstantSource clock, Table table, Consumer<String> logLines) {
    var log = new Log(logLines, settings.stage(), clock);
    LinkCache cache =
        settings.redis() == null
            ? LinkCache.NONE
            : new RedisCache(
                settings.redis(), settings.table(), settings.outageCache(), clock, log);
    return new Dependencies(settings, clock, table, cache, log);
  }

  public EventLog events() {
    return new EventLog(log, settings.logSeal());
  }
}
