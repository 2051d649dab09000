package dev.linklet.core.target;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetTest {
  @ParameterizedTest
  @CsvSource({"a b,a%20b", "é,%C3%A9", "😀,%F0%9F%98%80", "a%20b,a%20b", "{a}|^,{a}|^"})
  void onlyWhatAHeaderCannotCarryIsEncoded(String text, String encoded) {
    assertThat(Target.encode(text)).isEqualTo(encoded);
  }

  @ParameterizedTest
  @CsvSource({
    "/p,a=1,/p?a=1",
    "/p,'',/p",
    "/p?,a=1,/p?a=1",
    "/p?x=1&,a=1,/p?x=1&a=1",
    "/p?x=1#top,a=1&a=2,/p?x=1&a=1&a=2#top",
    "/p#top?x=1,x=2,/p?x=2#top?x=1",
    "/p?x=1,x=2&a=1,/p?x=1&a=1",
    "/p?x=1,%78=2,/p?x=1",
    "/p,a=#b c,/p?a=%23b%20c",
    "/p,100%=1,/p?100%=1"
  })
  void aVisitorsQueryIsAddedButReplacesNothing(String path, String query, String joined) {
    assertThat(new Target("https://example.com" + path).extended(FurtherPath.NONE, query))
        .isEqualTo("https://example.com" + joined);
  }
}
