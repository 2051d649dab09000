package dev.linklet.visitor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
  @Test
  void tagsAreOrderedByWeightAndThenByPosition() {
    assertThat(Languages.accepted("en;q=0.5, fr ; Q=0.9,pt-BR,de;q=1.0,ja;q=0,*;q=0.1"))
        .containsExactly("pt-br", "de", "fr", "en");
    assertThat(Languages.preferred("en;q=0.5,pt-BR")).contains("pt-br");
  }

  @Test
  void theChoiceSkipsLanguagesThatAreNotOffered() {
    assertThat(Languages.choose("nl,fil,de-CH;q=0.8,en;q=0.7", List.of("en", "fi", "de")))
        .contains("de");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ";", "-", "*", "de;q=", "de;q=NaN", "de;q=2", "日本語", "d\r\ne", "<b>"})
  void junkIsSkippedAndSpoilsNothingElse(String junk) {
    assertThat(Languages.preferred(junk)).isEmpty();
    assertThat(Languages.accepted(junk + ",fr;q=0.1")).containsExactly("fr");
  }

  @Test
  void aHugeHeaderIsHarmless() {
    assertThat(Languages.accepted("de,".repeat(100_000))).hasSize(32);
    assertThat(Languages.accepted("de" + "-a".repeat(100_000))).isEmpty();
  }
}
