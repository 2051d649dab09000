package dev.linklet.core.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.core.target.Target;
import dev.linklet.core.visitor.Device;
import dev.linklet.core.visitor.Languages;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
  private static final Target TARGET = new Target("https://example.com/");

  @Test
  void sharesAreWithinAPointOfTheirPercents() {
    var rules =
        new Rules(
            Stream.of(1, 19, 50)
                .map(
                    percent ->
                        new Rule(
                            null,
                            Conditions.of(List.of(), List.of(), List.of(), percent, null, null),
                            TARGET))
                .toList());
    var random = new Random(1);
    var link = new UUID(random.nextLong(), random.nextLong());
    var counts = new int[4];
    for (int n = 0; n < 100_000; n++) {
      int lot =
          Audience.lot(
              link,
              "10.%s.%s.%s".formatted(n >> 16, n >> 8 & 255, n & 255),
              "Agent/" + random.nextInt(20));
      counts[rules.match(new Audience(Set.of(), null, "", lot, Instant.EPOCH)) + 1]++;
    }
    List<Integer> expected = List.of(30_000, 1000, 19_000, 50_000);
    assertThat(IntStream.range(0, 4).map(i -> Math.abs(counts[i] - expected.get(i))))
        .allMatch(error -> error < 1000);
  }

  @Test
  void rulesThatSuitDifferentVisitorsEachHaveTheirOwnHundred() {
    Rules rules =
        Rules.checked(
            List.of(share(60, Device.IOS), share(60, Device.ANDROID), share(40, Device.MOBILE)));
    assertThat(
            IntStream.of(0, 59, 60, 99)
                .map(
                    lot ->
                        rules.match(
                            new Audience(
                                Set.of(Device.MOBILE, Device.ANDROID),
                                null,
                                "",
                                lot,
                                Instant.EPOCH))))
        .containsExactly(1, 1, 2, 2);
  }

  @Test
  void sharesThatOneVisitorCanMeetTotalAtMostAHundred() {
    Rule portuguese =
        new Rule(
            null,
            Conditions.of(List.of(), List.of("BR", "PT"), List.of("pt"), 60, null, null),
            TARGET);
    Function<String, Rule> brazilian =
        country ->
            new Rule(
                null,
                Conditions.of(List.of(), List.of(country), List.of("PT-br"), 60, null, null),
                TARGET);
    Rules.checked(List.of(portuguese, brazilian.apply("US")));
    for (List<Rule> rules :
        List.of(
            List.of(portuguese, brazilian.apply("BR")),
            List.of(share(60, Device.IOS), share(60, Device.MOBILE)))) {
      assertThatThrownBy(() -> Rules.checked(rules)).hasMessageContaining("add up to 120");
    }
  }

  private static Rule share(int percent, Device device) {
    return new Rule(
        null, Conditions.of(List.of(device), List.of(), List.of(), percent, null, null), TARGET);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "pt-BR|0",
        "PT;q=0.9,en;q=0.8|1",
        "en;q=0.5,pt-PT|1",
        "en,pt-BR;q=0.9|-1",
        "ptx|-1",
        "pt;q=0|-1",
        "*|-1"
      })
  void onlyTheMostPreferredLanguageCounts(String header, int rule) {
    var rules =
        new Rules(
            Stream.of("pt-BR", "pt")
                .map(
                    tag ->
                        new Rule(
                            null,
                            Conditions.of(List.of(), List.of(), List.of(tag), null, null, null),
                            TARGET))
                .toList());
    assertThat(
            rules.match(
                new Audience(
                    Set.of(), null, Languages.preferred(header).orElse(""), 0, Instant.EPOCH)))
        .isEqualTo(rule);
  }
}
