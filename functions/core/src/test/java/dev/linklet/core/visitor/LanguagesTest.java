package dev.linklet.core.visitor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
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
}
