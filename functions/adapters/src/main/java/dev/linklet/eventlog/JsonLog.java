package dev.linklet.eventlog;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.json.Json;
import dev.linklet.text.Seal;
import java.io.IOException;
import java.time.InstantSource;
import java.util.EnumMap;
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
  private static final String DIRECTIVE =
      """
      {"Timestamp":%s,"CloudWatchMetrics":[{"Namespace":"%s","Dimensions":[["%s"]],"Metrics":[%s]}]}\
      """;

  private final Consumer<String> lines;
  private final String stage;
  private final Seal seal;
  private final InstantSource clock;
  private final Map<Metric, LongAdder> counts = new EnumMap<>(Metric.class);
  private final AtomicLong dueMillis = new AtomicLong();

  public JsonLog(Consumer<String> lines, String stage, Seal seal, InstantSource clock) {
    this.lines = lines;
    this.stage = stage;
    this.seal = seal;
    this.clock = clock;
    for (Metric metric : Metric.values()) {
      counts.put(metric, new LongAdder());
    }
  }

  @Override
  public void event(LinkEvent event) {
    lines.accept(EventLine.write(event, seal));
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
      lines.accept(Json.write(json -> writeMetrics(json, totals)));
    }
  }

  @Override
  public void fault(Metric metric, Throwable cause) {
    lines.accept(
        Json.write(
            json -> {
              writeMetrics(json, Map.of(metric, 1L));
              json.writeStringField("error", cause.toString());
              if (metric == Metric.INTERNAL_ERROR) {
                json.writeArrayFieldStart("stack");
                for (StackTraceElement frame : cause.getStackTrace()) {
                  json.writeString(frame.toString());
                }
                json.writeEndArray();
              }
            }));
  }

  private void writeMetrics(JsonGenerator json, Map<Metric, Long> totals) throws IOException {
    String names =
        totals.keySet().stream()
            .map(metric -> "{\"Name\":\"" + metric.metricName() + "\",\"Unit\":\"Count\"}")
            .collect(joining(","));
    json.writeFieldName("_aws");
    json.writeRawValue(DIRECTIVE.formatted(clock.millis(), NAMESPACE, DIMENSION, names));
    json.writeStringField(DIMENSION, stage);
    for (Map.Entry<Metric, Long> total : totals.entrySet()) {
      json.writeNumberField(total.getKey().metricName(), total.getValue());
    }
  }
}
