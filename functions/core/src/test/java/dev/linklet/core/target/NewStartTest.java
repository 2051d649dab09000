package dev.linklet.core.target;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewStartTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x:a?t=1     | x:a      | x:b          | x:b?t=1
          x:a?t=1     | x:a      | x:b?u=sms    | x:b?u=sms&t=1
          x:a?t=1#top | x:a      | x:a?u=sms&   | x:a?u=sms&t=1#top
          x:a?t=1     | x:a      | x:b?         | x:b?t=1
          x:a         | x:a      | x:a?u=sms    | x:a?u=sms
          x:a/1?v=2   | x:a      | x:ab?u=sms   | x:ab/1?u=sms&v=2
          x:a/1?v=2   | x:a/     | x:b?t=       | x:b?t=1&v=2
          x:a?t=1     | x:a?     | x:b          | x:b?t=1
          x:a?t=1     | x:a?     | x:b?u=sms    | x:b?u=sms&t=1
          x:a?u=1&t=2 | x:a?u=1  | x:b          | x:b?t=2
          x:a?u=1&t=2 | x:a?u=1  | x:b?u=3      | x:b?u=3&t=2
          x:a?t=k1    | x:a?t=k  | x:b?u=2&t=m  | x:b?u=2&t=m1
          x:a?t=1     | x:a      | x:b#/page    | x:b#/page?t=1
          x:a?t=1     | x:other  | x:b          | x:a?t=1
          """)
  void theRestIsKeptHoweverOftenItIsApplied(String url, String from, String to, String expected) {
    var start = new NewStart(from, to);

    assertThat(List.of(start.applyTo(url), start.applyTo(expected))).containsOnly(expected);
  }
}
