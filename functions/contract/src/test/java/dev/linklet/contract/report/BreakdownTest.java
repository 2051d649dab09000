package dev.linklet.contract.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakdownTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"9|{c=4, a=2, b=2}", "2|{c=4, a=2, other=2}", "1|{c=4, other=4}"})
  void theLargestRowsComeFirstAndTheRestAddUpToOther(int shown, String rows) {
    var breakdown = new Breakdown();
    breakdown.add("b", 2);
    breakdown.add("c", 1);
    breakdown.add("a", 2);
    breakdown.add("c", 3);
    assertThat(breakdown.top(shown)).hasToString(rows);
  }
}
