package dev.linklet.core.visitor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
  private static final List<String> SUBTAGS =
      List.of("hant", "hans", "tw", "TW", "t", "twx", "x", "1996");

  @Test
  void theHeaviestAndThenTheFirstTagIsPreferred() {
    assertThat(Languages.preferred("ja;q=0,*,en;q=0.5, fr ; Q=0.9,pt-BR,de;q=1.0"))
        .contains("pt-br");
    assertThat(Languages.preferred("ja;q=0,en;q=0.5, fr ; Q=0.9")).contains("fr");
  }

  @Test
  void theChoiceSkipsLanguagesThatAreNotOffered() {
    assertThat(Languages.choose("nl,fil,de-CH;q=0.8,en;q=0.7", List.of("en", "fi", "de")))
        .contains("de");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        ";",
        "-",
        ",",
        "*",
        "de;q=",
        "de;q=NaN",
        "de;q=2",
        "日本語",
        "d\r\ne",
        "<b>",
        "de;q=2,fr"
      })
  void junkMeansNoPreference(String junk) {
    assertThat(Languages.preferred(junk)).isEmpty();
    assertThat(Languages.choose(junk, List.of("de", "fr"))).isEmpty();
  }

  @Test
  void aHugeHeaderIsHarmless() {
    assertThat(Languages.preferred("de,".repeat(100_000))).isEmpty();
    assertThat(Languages.preferred("de" + "-a".repeat(100_000))).isEmpty();
  }

  @Test
  void aRangeCoversWhatTheJdksExtendedFilteringDoes() {
    var random = new Random(1);
    for (int n = 0; n < 5000; n++) {
      String range = tag(random);
      String tag = tag(random);
      assertThat(Languages.covers(range, tag))
          .as("%s and %s", range, tag)
          .isEqualTo(
              !Locale.filterTags(
                      List.of(new Locale.LanguageRange(range)),
                      List.of(tag),
                      Locale.FilteringMode.EXTENDED_FILTERING)
                  .isEmpty());
    }
  }

  @Test
  void aLanguageIsKnownByItsOlderCodeToo() {
    assertThat(Languages.spellings("iw-il")).contains("he-il");
  }

  private static String tag(Random random) {
    return (random.nextInt(5) == 0 ? "zha" : "zh")
        + random
            .ints(random.nextInt(4), 0, SUBTAGS.size())
            .mapToObj(n -> "-" + SUBTAGS.get(n))
            .collect(joining());
  }
}
