package dev.linklet.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random searches among randomly changed links give what a plain filter over the table gives. */
@Tag("long")
class RandomSearchesTest extends ServiceTest {
  private static final List<String> WORDS = List.of("alpha", "bravo", "gamma");
  private static final List<String> STATUSES =
      List.of("active", "scheduled", "expired", "used", "disabled", "deleted", "deleted");
  private static final int CODES = 24;

  private Random random;
  private List<Instance> writers;

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void searchesAgreeWithTheTable(long seed) throws Exception {
    restartWith("RETENTION=2d");
    random = new Random(seed);
    writers = List.of(app, service.withKey("write"), service.withKey("editor"));
    IntStream.range(0, CODES).forEach(n -> create("k" + n));
    int hits = 0;
    for (int round = 0; round < 5; round++) {
      changeSome();
      service.countClicks();
      service.log.clear();
      if (round % 2 == 1) {
        service.fold();
      }
      for (int n = 0; n < 8; n++) {
        hits += compare(any(writers));
      }
    }
    assertThat(hits).isGreaterThan(60);
  }

  @Test
  void pagesNeitherSkipNorRepeatALinkWhileOthersChange() {
    random = new Random(3);
    List<String> steady =
        app.links(20, n -> Map.of("url", URL, "title", any(WORDS), "type", "permanent"));
    writers = List.of(app);
    IntStream.range(0, CODES).forEach(n -> create("k" + n));
    service.countClicks();

    var seen = new ArrayList<String>();
    for (String cursor = ""; cursor != null; ) {
      Reply page = app.api("GET", "/search?sort=title&limit=6&cursor=" + cursor).expect(200);
      seen.addAll(page.json().findValuesAsText("code"));
      cursor = page.text("next");
      changeSome();
      if (random.nextBoolean()) {
        service.countClicks();
      }
    }

    assertThat(seen).filteredOn(steady::contains).containsExactlyInAnyOrderElementsOf(steady);
  }

  private void create(String code) {
    service.clock.advance(Duration.ofMillis(random.nextInt(2)));
    ObjectNode link =
        Instance.object(
            "url",
            target(),
            "code",
            code,
            "title",
            any(WORDS),
            "tags",
            List.of(any(WORDS)),
            "ttl",
            any(List.of("1d", "9d")));
    switch (random.nextInt(6)) {
      case 0 -> link.put("type", "once");
      case 1 -> link.put("maxVisits", 2);
      case 2 -> link.put("campaign", "spring").put("externalId", "id-" + code);
      case 3 -> link.put("startsAt", service.clock.instant().plus(Duration.ofHours(20)).toString());
      default -> {}
    }
    any(writers).send("POST", "/api/v1/links", link.toString());
  }

  /** Many of these are refused, which changes nothing. */
  private void changeSome() {
    for (int n = 0; n < 20; n++) {
      String code = "k" + random.nextInt(CODES);
      String path = "/links/" + code;
      switch (random.nextInt(12)) {
        case 0 -> create(code);
        case 1 -> app.api("PATCH", path, "title", any(WORDS), "url", target());
        case 2 -> app.api("PATCH", path, "tags", List.of(any(WORDS).toUpperCase(Locale.ROOT)));
        case 3 -> app.api("PATCH", path, "disabled", random.nextBoolean());
        case 4 -> app.api("PATCH", path, "maxVisits", any(Arrays.asList(null, 1, 3)));
        case 5 -> app.api("DELETE", path);
        case 6 -> app.api("DELETE", path + "?erase=" + random.nextBoolean());
        case 7 -> app.api("POST", path + "/restore");
        case 8 -> {
          app.api("DELETE", path);
          create(code);
        }
        default -> app.visit(code, "range", any(List.of("bytes=0-", "bytes=9-")));
      }
    }
    service.clock.advance(Duration.ofHours(random.nextInt(20)));
  }

  /** Gives how many links matched. */
  private int compare(Instance caller) {
    String filter =
        any(
                List.of(
                    "",
                    "",
                    "tag=" + any(WORDS),
                    "type=once",
                    "campaign=spring",
                    "owner=admin",
                    "targetHost=*." + any(WORDS) + ".example",
                    "clicked=" + random.nextBoolean()))
            + (random.nextInt(3) == 0 ? "&status=" + any(STATUSES) : "");
    String word = any(List.of("", "", any(WORDS)));
    String sort = any(List.of("createdAt", "clicks", "lastClickAt", "expiresAt", "title"));
    boolean ascending = random.nextBoolean();
    List<String> expected =
        caller
            .api("GET", "/links?limit=1000&" + filter)
            .expect(200)
            .json()
            .get("links")
            .valueStream()
            .filter(link -> searchedText(link).contains(word))
            .sorted(order(sort, ascending))
            .map(link -> link.get("code").asText())
            .toList();

    String query =
        "%s&q=%s&sort=%s&order=%s&limit=%s"
            .formatted(filter, word, sort, ascending ? "asc" : "desc", 3 + random.nextInt(9));
    assertThat(SearchTest.found(caller, query)).as(query).isEqualTo(expected);
    return expected.size();
  }

  private static String searchedText(JsonNode link) {
    boolean secret = link.get("type").asText().equals("once") || link.hasNonNull("maxVisits");
    return ((secret ? "" : link.get("url").asText()) + link.get("title") + link.get("tags"))
        .toLowerCase(Locale.ROOT);
  }

  private static Comparator<JsonNode> order(String field, boolean ascending) {
    Comparator<JsonNode> rising =
        Comparator.comparing((JsonNode link) -> comparable(link.get(field)))
            .thenComparing(link -> comparable(link.get("createdAt")))
            .thenComparing(link -> link.get("id").asText());
    return Comparator.comparing((JsonNode link) -> !link.hasNonNull(field))
        .thenComparing(ascending ? rising : rising.reversed());
  }

  private static String comparable(JsonNode value) {
    if (value.asText().endsWith("Z")) {
      return "" + Instant.parse(value.asText()).toEpochMilli();
    }
    return value.isNumber() ? "%09d".formatted(value.asLong()) : value.asText();
  }

  private String target() {
    return "https://www." + any(WORDS) + ".example/" + any(WORDS);
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
