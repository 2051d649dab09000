package dev.linklet.contract.csv;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
  @ParameterizedTest
  @ValueSource(strings = {"-1", "-12.5", "-.5", "+.5", "+1 (555) 010-0199"})
  void aSignedNumberIsLeftAsItIs(String cell) {
    assertThat(Csv.row(cell)).doesNotContain("'").contains(cell);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-", "-1.", "-1.2.3", "-1+1"})
  void whatOnlyStartsAsANumberIsGuarded(String cell) {
    assertThat(Csv.row(cell)).contains("'" + cell);
  }

  @Test
  void aMillionDigitsBeforeALetterAreGuarded() {
    assertThat(Csv.row("-" + "1".repeat(1_000_000) + "x")).contains("'-111");
  }
}
