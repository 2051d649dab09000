package dev.linklet.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
  @ParameterizedTest
  @CsvSource({"0x07", "0x0A", "0x0D", "0x1B", "0x9B", "0x202E", "0x2066"})
  void controlAndDirectionCharactersBecomeSpaces(int codePoint) {
    assertThat(Terminal.safe("a" + Character.toString(codePoint) + "b")).isEqualTo("a b");
  }

  @Test
  void otherTextIsKept() {
    assertThat(Terminal.safe("café 日本 😀")).isEqualTo("café 日本 😀");
  }
}
