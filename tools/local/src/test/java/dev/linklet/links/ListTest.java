package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.MemoryStorage;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListTest extends ServiceTest {
  @Test
  void pagingThroughFiveThousandWhileOthersAreMadeGivesEachOnce() throws Exception {
    var storage = new MemoryStorage();
    restartOn(storage);
    List<String> made =
        Parallel.run(
                50,
                4,
                batch -> {
                  service.clock.advance(Duration.ofMillis(1));
                  List<Map<String, String>> links =
                      IntStream.range(0, 100)
                          .mapToObj(n -> Map.of("url", URL + batch + "/" + n))
                          .toList();
                  return service
                      .either(batch)
                      .api("POST", "/batch", "links", links)
                      .json()
                      .findValuesAsText("code");
                })
            .stream()
            .flatMap(List::stream)
            .toList();

    var listed = new ArrayList<String>();
    String cursor = "";
    while (cursor != null) {
      Reply page = app.api("GET", "/links?limit=333&cursor=" + cursor).expect(200);
      listed.addAll(page.json().findValuesAsText("code"));
      cursor = page.text("next");
      service.clock.advance(Duration.ofMillis(1));
      service.second.link(URL);
    }
    assertThat(new HashSet<>(listed))
        .hasSize(listed.size())
        .hasSize(5000)
        .isEqualTo(new HashSet<>(made));

    storage.reads.set(0);
    Reply nothing = app.api("GET", "/links?q=absent");
    assertThat(nothing.text("next")).as("a search gives up before the end").isNotNull();
    assertThat(storage.reads).hasValueBetween(1, 64);
    assertThat(
            service.items().stream()
                .flatMap(item -> Stream.ofNullable(item.textOrNull("listShard")))
                .distinct())
        .hasSize(8);
  }

  @ParameterizedTest
  @CsvSource({
    "'',d c b a",
    "q=SPRING,b a",
    "q=caf%C3%A9,b",
    "q=sale+spring,a",
    "q=https://s.example.com/b.,b",
    "q=S.example.com/c&type=normal,''",
    "q=%C3%9CBER,c",
    "tag=promo,c a",
    "type=once,c",
    "status=expired,b",
    "status=scheduled,d",
    "q=spring&tag=promo,a",
    "limit=4,d c b a"
  })
  void filtersCombineAndIgnoreCase(String query, String codes) {
    for (Object[] fields :
        List.of(
            new Object[] {
              "code", "a", "url", URL, "title", "Spring sale", "tags", List.of("Promo")
            },
            new Object[] {"code", "b", "url", URL + "/spring/café", "ttl", 1},
            new Object[] {
              "code", "c", "url", URL, "type", "once", "title", "über", "tags", List.of("promo")
            },
            new Object[] {"code", "d", "url", URL, "startsAt", "2031-01-01T00:00:00Z"})) {
      app.create(fields).expect(201);
      service.clock.advance(Duration.ofSeconds(1));
    }
    Reply page = app.api("GET", "/links?" + query);
    assertThat(String.join(" ", page.json().findValuesAsText("code"))).isEqualTo(codes);
    assertThat(page.text("next")).isNull();
  }

  @Test
  void aBatchAnswersEachLinkInOrder() {
    List<Object> links =
        List.of(
            Map.of("url", URL, "code", "a"),
            Map.of("url", "nope"),
            Map.of("url", URL, "code", "a"),
            7,
            Map.of("url", URL));
    assertThat(app.api("POST", "/batch", "links", links).expect(200).json().get("results"))
        .extracting(result -> result.get("status").asInt())
        .containsExactly(201, 400, 409, 400, 201);
    assertThat(
            app.api("POST", "/batch", "links", Collections.nCopies(101, Map.of("url", URL)))
                .expect(400)
                .text("detail"))
        .contains("at most 100");
  }
}
