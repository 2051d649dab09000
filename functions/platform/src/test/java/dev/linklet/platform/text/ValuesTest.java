package dev.linklet.platform.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuesTest {
  @ParameterizedTest
  @CsvSource({"0,PT0S", "90,PT90S", "90s,PT90S", "15m,PT15M", "12h,PT12H", "36500d,P36500D"})
  void aDurationIsSecondsUnlessItHasAUnit(String text, Duration duration) {
    assertThat(Values.duration("ttl", text)).isEqualTo(duration);
  }

  @ParameterizedTest
  @CsvSource({"0,at least", "-1,whole seconds", "1.5h,whole seconds", "36501d,at most 36500d"})
  void aBadDurationIsRefused(String text, String cause) {
    assertThatThrownBy(() -> Values.positiveDuration("ttl", text))
        .hasMessageContainingAll("ttl", cause);
  }

  @ParameterizedTest
  @CsvSource({
    "2030-01-31T09:00:00Z",
    "2030-01-31 09:00z",
    "2030-01-31T14:30+05:30",
    "2030-01-31T10:00+01",
    "2030-01-31T09:00:00.0009Z"
  })
  void aTimeIsReadWithItsOffsetToTheMillisecond(String text) {
    assertThat(Values.time("at", text)).isEqualTo("2030-01-31T09:00:00Z");
  }

  @ParameterizedTest
  @CsvSource({"2030-01-31T09:00,offset", "2030-02-30T09:00Z,ISO 8601", "1969-12-31T23:59Z,1970"})
  void aBadTimeIsRefused(String text, String cause) {
    assertThatThrownBy(() -> Values.time("at", text)).hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({"0", "11", "+5", "1.0", "9999999999"})
  void aBadNumberIsRefusedWithTheRange(String text) {
    assertThatThrownBy(() -> Values.integer("limit", text, 1, 10))
        .hasMessage("limit must be a whole number from 1 to 10");
  }

  @ParameterizedTest
  @CsvSource({"abc,3,abc", "abc,2,ab", "a😀b,2,a", "a😀b,3,a😀"})
  void cuttingKeepsCharactersWhole(String text, int length, String cut) {
    assertThat(Values.cut(text, length)).isEqualTo(cut);
  }
}
