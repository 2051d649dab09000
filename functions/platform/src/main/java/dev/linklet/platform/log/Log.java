package dev.linklet.platform.log;

import static java.util.Objects.requireNonNull;

import dev.linklet.platform.text.Json;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * An instance's log of one JSON object a line, with metrics in CloudWatch's embedded format.
 *
 * <p>Lambda freezes timers, so counts are printed by the first request that finds them due.
 */
public final class Log {
  public static final String NAMESPACE = "Linklet";
  public static final String DIMENSION = "Stage";

  private static final long PERIOD_MILLIS = 10_000;

  private final Consumer<String> lines;
  private final String stage;
  private final InstantSource clock;
  private final Map<Metric, LongAdder> counts = new EnumMap<>(Metric.class);
  private final AtomicLong dueMillis = new AtomicLong();

  public Log(Consumer<String> lines, String stage, InstantSource clock) {
    this.lines = lines;
    this.stage = stage;
    this.clock = clock;
    for (Metric metric : Metric.values()) {
      counts.put(metric, new LongAdder());
    }
  }

  /** Takes a record or a map. */
  public void write(Object line) {
    lines.accept(Json.write(line));
  }

  public void count(Metric metric) {
    requireNonNull(counts.get(metric)).increment();
    long now = clock.millis();
    long due = dueMillis.get();
    if (now >= due && dueMillis.compareAndSet(due, now + PERIOD_MILLIS)) {
      var totals = new EnumMap<Metric, Long>(Metric.class);
      counts.forEach((counted, count) -> totals.put(counted, count.sumThenReset()));
      totals.values().removeIf(total -> total == 0);
      write(metrics(totals));
    }
  }

  /** Counts the metric and reports its cause at once. */
  public void fault(Metric metric, Throwable cause) {
    Map<String, Object> line = metrics(Map.of(metric, 1L));
    line.put("error", cause.toString());
    if (metric == Metric.INTERNAL_ERROR) {
      line.put("stack", Stream.of(cause.getStackTrace()).map(String::valueOf).toList());
    }
    write(line);
  }

  private Map<String, Object> metrics(Map<Metric, Long> totals) {
    var names =
        totals.keySet().stream()
            .map(metric -> Map.of("Name", metric.metricName(), "Unit", "Count"))
            .toList();
    var directive =
        Map.of("Namespace", NAMESPACE, "Dimensions", List.of(List.of(DIMENSION)), "Metrics", names);
    var line = new LinkedHashMap<String, Object>();
    line.put("_aws", Map.of("Timestamp", clock.millis(), "CloudWatchMetrics", List.of(directive)));
    line.put(DIMENSION, stage);
    totals.forEach((metric, total) -> line.put(metric.metricName(), total));
    return line;
  }
}
