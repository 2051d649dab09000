package dev.linklet.cli.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.platform.fault.Refusal;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatesTest {
  @ParameterizedTest
  @CsvSource({
    "2030-01-31,,2030-01-31T00:00:00Z",
    "2030-01-31 10:00+01:00,,2030-01-31T09:00:00Z",
    "1/31/2030 12:05 AM,,2030-01-31T00:05:00Z",
    "31/1/2030 12:05 pm,,2030-01-31T12:05:00Z",
    "'Jan 31, 2030',,2030-01-31T00:00:00Z",
    "31/1/30,,2030-01-31T00:00:00Z",
    "2.3.2030,,2030-03-02T00:00:00Z",
    "2/3/2030,DMY,2030-03-02T00:00:00Z",
    "2/3/2030,MDY,2030-02-03T00:00:00Z",
    "1000000000,,2001-09-09T01:46:40Z",
    "1000000000123,,2001-09-09T01:46:40.123Z"
  })
  void commonFormatsAreRead(String text, Dates.Order order, Instant time) {
    assertThat(new Dates(order, ZoneOffset.UTC).start("created", text)).isEqualTo(time);
  }

  @ParameterizedTest
  @CsvSource({
    "2/3/2030,--date-order",
    "31-01-30,four-digit year",
    "2030-02-30,no date",
    "soon,no date"
  })
  void anUnclearDateIsRefusedWithItsCause(String text, String cause) {
    assertThatThrownBy(() -> new Dates(null, ZoneOffset.UTC).start("created", text))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("created", text, cause);
  }
}
