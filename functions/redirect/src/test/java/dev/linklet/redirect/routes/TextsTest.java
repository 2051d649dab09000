package dev.linklet.redirect.routes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.core.link.Status;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TextsTest {
  static List<String> languages() {
    return Texts.LANGUAGES;
  }

  @ParameterizedTest
  @MethodSource("languages")
  void everyLanguageHasEveryText(String language) {
    Texts texts = Texts.accepting(language);
    assertThat(texts.language()).isEqualTo(language);
    assertThat(texts.entries().keySet()).isEqualTo(Texts.english().entries().keySet());
    assertThat(texts.entries().values()).doesNotContain("");
  }

  @Test
  void everyStatusThatAVisitorCanMeetHasAPage() {
    for (Status status : EnumSet.complementOf(EnumSet.of(Status.ACTIVE, Status.DELETED))) {
      String name = Values.spelling(status);
      assertThat(Texts.english().entries()).containsKeys(name + ".title", name + ".text");
    }
  }

  @ParameterizedTest
  @CsvSource({"de,7. Juni 2030,15:30", "ja,2030年6月7日,15:30", "en,June 7,3:30"})
  void aTimeIsInTheLanguageAndNamesItsZone(String language, String day, String time) {
    assertThat(Texts.accepting(language).time(Instant.parse("2030-06-07T15:30:00Z")))
        .contains(day, time, "UTC");
  }
}
