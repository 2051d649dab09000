package dev.linklet.features.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.contract.report.Dimension;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.features.counting.Days;
import dev.linklet.features.counting.QuarterHour;
import dev.linklet.features.counting.Tally;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LinkStatsTest {
  @Test
  void talliesAddUpByLocalDayAndQuietDaysShowZero() {
    var stats =
        new LinkStats(
            new Days(LocalDate.of(2030, 1, 1), LocalDate.of(2030, 1, 3), ZoneId.of("Asia/Kolkata")),
            false);
    stats.add(tally("2030-01-01T18:15:00Z", 2));
    stats.add(tally("2030-01-01T18:30:00Z", 3));
    assertThat(stats.days().values()).containsExactly(2L, 3L, 0L);
    assertThat(stats.clicks()).isEqualTo(5);
    assertThat(stats.botClicks()).isEqualTo(2);
    assertThat(stats.breakdown(Dimension.COUNTRIES)).isEqualTo(Map.of("IN", 5L));
  }

  private static Tally tally(String time, long clicks) {
    return new Tally(
        QuarterHour.of(Instant.parse(time)),
        1,
        "",
        new ClickTotal(clicks, null, null),
        1,
        Map.of(Dimension.COUNTRIES, Map.of("IN", clicks)),
        null);
  }
}
