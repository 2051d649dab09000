package dev.linklet.lambda;

import dev.linklet.code.LinkAddress;
import dev.linklet.dynamo.PrimingTable;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.fault.Deadline;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.link.CacheEntry;
import dev.linklet.link.Destination;
import dev.linklet.link.LinkType;
import dev.linklet.link.Rules;
import dev.linklet.settings.Setting;
import dev.linklet.settings.Settings;
import dev.linklet.target.Target;
import dev.linklet.text.Digests;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Loads and compiles a function's code during start-up, which SnapStart keeps in its snapshot. It
 * leaves no trace: the real servers get a few reads, and whole requests run against a sandbox.
 */
public final class Priming {
  /** The sandbox's admin key. */
  public static final String KEY = "priming";

  private static final Settings SETTINGS =
      Settings.from(
          Map.of(
              Setting.BASE_URL.variable(),
              "https://priming.invalid",
              Setting.SIGNING_SECRET.variable(),
              KEY.repeat(5),
              Setting.TABLE.variable(),
              "priming",
              Setting.ADMIN_KEY_SHA256.variable(),
              Digests.sha256Hex(KEY)));

  private Priming() {}

  /**
   * Warms what the sandbox cannot: the runtime's serializers, and the connections to both servers.
   */
  public static void connect(Dependencies dependencies) {
    try {
      RuntimeSerializers.warm();
    } catch (LinkageError notOnLambda) {
      // The local gateway passes objects, so there is nothing to warm.
    }

    read(dependencies.log(), () -> dependencies.stores().links().read(LinkAddress.PROBE));
    var destination =
        new Destination(
            new UUID(0, 0),
            new Target(SETTINGS.baseUrl()),
            null,
            Instant.EPOCH,
            false,
            false,
            null,
            Rules.NONE,
            null,
            false);
    dependencies.cache().warm(new CacheEntry(CacheEntry.Kind.OPEN, 0, Instant.EPOCH, destination));
  }

  /** Runs a read of the store, whose failure must not stop start-up. */
  public static void read(Log log, Supplier<?> read) {
    try {
      Deadline.within(Duration.ofSeconds(4), read);
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
    }
  }

  /**
   * A backend that shares nothing with the real one, and in which every code is a link of this
   * type.
   */
  public static Dependencies sandbox(LinkType type) {
    return Dependencies.of(
        SETTINGS,
        Clock.tickMillis(ZoneOffset.UTC),
        Stores.in(PrimingTable.holding(type)),
        _line -> {});
  }
}
