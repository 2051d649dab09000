package dev.linklet.contract.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Clicks over some days. Each breakdown maps a name to a count. */
public record StatsResponse(
    long clicks,
    long botClicks,
    List<DayClicks> days,
    @Doc("Only with interval=hour.") @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable List<HourClicks> hours,
    Map<String, Long> referrers,
    Map<String, Long> countries,
    Map<String, Long> devices,
    Map<String, Long> browsers,
    Map<String, Long> systems,
    Map<String, Long> rules) {
  /** People's clicks on one day. */
  public record DayClicks(LocalDate date, long clicks) {}

  /** People's clicks in the hour that begins at {@code time}. */
  public record HourClicks(Instant time, long clicks) {}
}
