package dev.linklet.cli.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetriesTest {
  @ParameterizedTest
  @CsvSource({
    "BRIEF, 1, '', PT0.5S",
    "BRIEF, 3, 1, PT2S",
    "BRIEF, 1, 5, PT5S",
    "BRIEF, 1, 40, ",
    "BRIEF, 4, '', ",
    "PATIENT, 1, 40, PT40S",
    "PATIENT, 1, soon, PT0.5S",
    "PATIENT, 15, '', PT10S",
    "PATIENT, 1, 3600, ",
    "PATIENT, 16, '', "
  })
  void waitsLongerEachTimeAndNeverLessThanTheServiceAsks(
      Retries retries, int tries, String retryAfter, Duration pause) {
    assertThat(retries.pause(tries, retryAfter)).isEqualTo(Optional.ofNullable(pause));
  }
}
