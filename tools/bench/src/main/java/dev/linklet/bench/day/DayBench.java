package dev.linklet.bench.day;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Plays a million recipients' day, and prints what it came to. */
public record DayBench(Path folder) {
  private static final int QUARTER_OF_AN_HOUR = 900;

  public void run() throws IOException {
    var day = new BusyDay(Integer.getInteger("bench.recipients", 1_000_000), QUARTER_OF_AN_HOUR);
    BusyDay.Result result = day.play(folder);
    System.out.printf(
        Locale.ROOT,
"""
Links, clicked links, clicks, and clicks in insights: %s
The healthy receiver got %s events. The dead one is %s, with %s messages in flight.
The largest item: %s bytes, in %s
The busiest partition: %s write units in a second, in %s
""",
        result.totals(),
        result.delivered(),
        result.deadReceiver(),
        result.inFlight(),
        result.load().largestItem().size(),
        result.load().largestItem().name(),
        result.load().busiestPartition().size(),
        result.load().busiestPartition().name());
    result
        .bill()
        .forEach(
            (service, dollars) ->
                System.out.printf(Locale.ROOT, "%-12s $%.2f%n", service, dollars));
    System.out.printf(
        Locale.ROOT,
        "%-12s $%.2f%n",
        "In all",
        result.bill().values().stream().mapToDouble(Double::doubleValue).sum());
    if (!result.totals().equals(List.of(day.recipients(), day.clicks(), day.clicks(), day.clicks()))
        || result.delivered() != day.clicks()) {
      throw new IllegalStateException(
          "The totals are not exact, or the healthy receiver missed events");
    }
  }
}
