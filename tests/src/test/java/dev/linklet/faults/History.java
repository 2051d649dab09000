package dev.linklet.faults;

import dev.linklet.event.Metric;
import dev.linklet.rig.Reply;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Every request of a run, and the times at which Redis was in trouble. */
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
   * {@code url} is the target written or seen; {@code limit} is a created link's visit limit, or
   * zero.
   */
  record Op(
      Kind kind, String code, String url, int limit, int status, Instant start, Instant end) {}

  record Span(Instant start, Instant end) {}

  final Queue<Op> ops = new ConcurrentLinkedQueue<>();
  final Queue<Span> troubles = new ConcurrentLinkedQueue<>();
  final InstantSource clock;

  History() {
    long origin = System.nanoTime();
    Instant start = Instant.parse("2030-06-01T00:00:00Z");
    clock = () -> start.plusMillis((System.nanoTime() - origin) * SPEED / 1_000_000);
  }

  void redisTrouble(Runnable trouble) {
    Instant start = clock.instant();
    trouble.run();
    troubles.add(new Span(start, clock.instant()));
  }

  /** A busy machine can also make Redis time out unasked, which the log shows. */
  void addTroublesFrom(Collection<String> log) {
    log.stream()
        .filter(line -> line.contains(Metric.BREAKER_OPEN.metricName()))
        .map(line -> Instant.ofEpochMilli(Reply.parse(line).at("/_aws/Timestamp").asLong()))
        .forEach(time -> troubles.add(new Span(time, time)));
  }
}
