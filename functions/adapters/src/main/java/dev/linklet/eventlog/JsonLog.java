package dev.linklet.eventlog;

import static java.util.Objects.requireNonNull;

import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.json.JsonObject;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;

/**
 * A log of one JSON object a line, with metrics in CloudWatch's embedded format.
 *
 * <p>Lambda freezes timers, so counts are printed by the first request that finds them due.
 */
public final class JsonLog implements Log {
  public static final String NAMESPACE = "Linklet";
  public static final String DIMENSION = "Stage";

  private static final long PERIOD_MILLIS = 10_000;

  private final Consumer<String> lines;
  private final String stage;
  private final InstantSource clock;
  private final Map<Metric, LongAdder> counts = new EnumMap<>(Metric.class);
  private final AtomicLong dueMillis = new AtomicLong();

  public JsonLog(Consumer<String> lines, String stage, InstantSource clock) {
    this.lines = lines;
    this.stage = stage;
    this.clock = clock;
    for (Metric metric : Metric.values()) {
      counts.put(metric, new LongAdder());
    }
  }

  @Override
  public void event(LinkEvent event) {
    lines.accept(EventLine.write(event));
  }

  @Override
  public void count(Metric metric) {
    requireNonNull(counts.get(metric)).increment();
    long now = clock.millis();
    long due = dueMillis.get();
    if (now >= due && dueMillis.compareAndSet(due, now + PERIOD_MILLIS)) {
      var totals = new EnumMap<Metric, Long>(Metric.class);
      counts.forEach((counted, count) -> totals.put(counted, count.sumThenReset()));
      totals.values().removeIf(total -> total == 0);
      lines.accept(metrics(totals).toString());
    }
  }

  @Override
  public void fault(Metric metric, Throwable cause) {
    JsonObject line = metrics(Map.of(metric, 1L)).with("error", cause.toString());
    if (metric == Metric.INTERNAL_ERROR) {
      line.with("stack", List.of(cause.getStackTrace()));
    }
    lines.accept(line.toString());
  }

  private JsonObject metrics(Map<Metric, Long> totals) {
    var directive =
        new JsonObject()
            .with("Namespace", NAMESPACE)
            .with("Dimensions", List.of(List.of(DIMENSION)))
            .with(
                "Metrics",
                totals.keySet().stream()
                    .map(
                        metric ->
                            new JsonObject()
                                .with("Name", metric.metricName())
                                .with("Unit", "Count"))
                    .toList());
    var line =
        new JsonObject()
            .with(
                "_aws",
                new JsonObject()
                    .with("Timestamp", clock.millis())
                    .with("CloudWatchMetrics", List.of(directive)))
            .with(DIMENSION, stage);
    totals.forEach((metric, total) -> line.with(metric.metricName(), total));
    return line;
  }
}
