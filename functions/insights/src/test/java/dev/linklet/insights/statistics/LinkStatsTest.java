package dev.linklet.insights.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.contract.report.Dimension;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LinkStatsTest {
  @Test
  void quartersAddUpByLocalDayAndQuietDaysShowZero() {
    var stats =
        new LinkStats(
            new Days(LocalDate.of(2030, 1, 1), LocalDate.of(2030, 1, 3), ZoneId.of("Asia/Kolkata")),
            false);
    add(stats, "2030-01-01T18:15:00Z", 2);
    add(stats, "2030-01-01T18:30:00Z", 3);
    assertThat(stats.days().values()).containsExactly(2L, 3L, 0L);
    assertThat(stats.clicks()).isEqualTo(5);
    assertThat(stats.botClicks()).isEqualTo(2);
    assertThat(stats.breakdown(Dimension.COUNTRIES)).isEqualTo(Map.of("IN", 5L));
  }

  private static void add(LinkStats stats, String time, long clicks) {
    stats.addQuarter(Instant.parse(time), clicks, 1);
    stats.addName(Dimension.COUNTRIES, "IN", clicks);
  }
}
