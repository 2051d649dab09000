package dev.linklet.core.instance;

import dev.linklet.core.cache.CacheEntry;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.item.VisitStore;
import dev.linklet.core.link.Destination;
import dev.linklet.core.option.LinkType;
import dev.linklet.core.settings.Settings;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.http.RuntimeSerializers;
import dev.linklet.platform.log.Metric;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.dynamo.PrimingTable;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Resources;
import dev.linklet.platform.text.Values;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;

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

    readStore(dependencies);
    Destination destination =
        new VisitStore(sample(LinkType.NORMAL)).read(LinkAddress.PROBE).requireLink().destination();
    dependencies.cache().warm(new CacheEntry(CacheEntry.Kind.OPEN, 0, Instant.EPOCH, destination));
  }

  /** A failure must not stop start-up. */
  public static void readStore(Dependencies dependencies) {
    try {
      Deadline.within(
          Duration.ofSeconds(4),
          () -> new VisitStore(dependencies.table()).read(LinkAddress.PROBE));
    } catch (StoreUnavailable e) {
      dependencies.log().fault(Metric.STORE_ERROR, e);
    }
  }

  /**
   * A backend that shares nothing with the real one, and in which every code is a link of this
   * type.
   */
  public static Dependencies sandbox(LinkType type) {
    return Dependencies.of(SETTINGS, Clock.tickMillis(ZoneOffset.UTC), sample(type), _line -> {});
  }

  private static Table sample(LinkType type) {
    return PrimingTable.holding(
        Resources.read("/priming/item.json").replace("TYPE", Values.spelling(type)));
  }
}
