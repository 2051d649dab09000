package dev.linklet.core.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeFormatTest {
  private final CodeFormat format =
      new CodeFormat(CodeFormat.Strategy.COUNTER, "abc", 3, 12, "x-", "-y", 3);

  @ParameterizedTest
  @CsvSource({"0,aaa", "1,aab", "3,aba", "26,ccc", "27,aaa"})
  void aNumberIsWrittenInTheAlphabetAtFixedLength(BigInteger number, String body) {
    assertThat(format.body(number)).isEqualTo(body);
  }

  @Test
  void thePrefixAndSuffixSurroundTheBody() {
    assertThat(format.code("abc")).isEqualTo(new Code("x-abc-y"));
  }
}
