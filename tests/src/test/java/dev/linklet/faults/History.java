package dev.linklet.faults;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.platform.log.Metric;
import dev.linklet.rig.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/** Every request of a run, and the times at which Redis or the store was in trouble. */
final class History {
  /**
   * The service's clock runs this much faster than real time, so that a short run crosses its 60 s
   * bounds.
   */
  static final int SPEED = 10;

  enum Kind {
    CREATE,
    EDIT,
    DELETE,
    VISIT,
    READ
  }

  /**
   * @param address null if a create failed before it had a code
   * @param url the target written or seen
   * @param limit a created link's visit limit, or zero
   * @param visitor the same for all the tries of one visit; null for other kinds
   */
  record Op(
      Kind kind,
      LinkAddress address,
      String url,
      int limit,
      String visitor,
      int status,
      Instant start,
      Instant end) {
    boolean isRedirect() {
      return status == 302 || status == 303;
    }
  }

  /** The answer to a create with an external id. {@code shortUrl} is null if it failed. */
  record IdAnswer(String externalId, int status, String shortUrl) {}

  record Span(Instant start, Instant end) {
    boolean overlaps(Instant from, Instant to) {
      return start.isBefore(to) && end.isAfter(from);
    }
  }

  final Queue<Op> ops = new ConcurrentLinkedQueue<>();
  final Queue<Span> redisTroubles = new ConcurrentLinkedQueue<>();
  final Queue<Span> storeTroubles = new ConcurrentLinkedQueue<>();

  /** The injected outages, without the store's other failures. */
  final Queue<Span> storeOutages = new ConcurrentLinkedQueue<>();

  final Queue<IdAnswer> idAnswers = new ConcurrentLinkedQueue<>();

  /** For each external id, the links that had it when the run ended. */
  final Map<String, Set<String>> storedLinks = new HashMap<>();

  final InstantSource clock;

  private final AtomicLong skippedMillis = new AtomicLong();

  History() {
    long origin = System.nanoTime();
    Instant start = Instant.parse("2030-06-01T00:00:00Z");
    clock =
        () ->
            start.plusMillis(
                (System.nanoTime() - origin) * SPEED / 1_000_000 + skippedMillis.get());
  }

  /** Only while no request is under way. */
  void skip(Duration time) {
    skippedMillis.addAndGet(time.toMillis());
  }

  void addStored(String externalId, String shortUrl) {
    storedLinks.computeIfAbsent(externalId, _id -> new HashSet<>()).add(shortUrl);
  }

  void redisTrouble(Runnable trouble) {
    redisTroubles.add(timed(trouble));
  }

  void storeOutage(Runnable outage) {
    storeOutages.add(timed(outage));
  }

  /** The log shows when the service met a failure, even one that a busy machine caused. */
  void addTroublesFrom(Collection<String> log) {
    redisTroubles.addAll(moments(log, Metric.BREAKER_OPEN));
    storeTroubles.addAll(moments(log, Metric.STORE_ERROR));
  }

  private Span timed(Runnable work) {
    Instant start = clock.instant();
    work.run();
    return new Span(start, clock.instant());
  }

  private static List<Span> moments(Collection<String> log, Metric metric) {
    return log.stream()
        .filter(line -> line.contains(metric.metricName()))
        .map(line -> Instant.ofEpochMilli(Reply.parse(line).at("/_aws/Timestamp").asLong()))
        .map(time -> new Span(time, time))
        .toList();
  }
}
