package dev.linklet.visits;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OddVisitsTest extends ServiceTest {
  @Test
  void aPrefetchIsDeclinedSoThatTheRealVisitArrives() {
    String code = app.link(URL);
    assertThat(app.visit(code, "sec-purpose", "prefetch").expect(403).toString())
        .contains("no-store")
        .doesNotContain(URL);
    app.visit(code).expect(302);
    assertThat(counts(code)).containsExactly(1, 0);
  }

  @Test
  void oneFileInEightRangesIsOneClick() {
    String open = app.link(URL);
    String limited = app.link(URL, "maxVisits", 8);
    for (String code : List.of(open, limited)) {
      IntStream.range(0, 8)
          .forEach(
              part ->
                  app.visit(code, "range", "bytes=" + part * 100 + "-" + (part * 100 + 99))
                      .expect(302));
      assertThat(counts(code)).containsExactly(1, 0);
    }
    app.visit(limited, "range", "bytes=-10").expect(410);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bill'2",
        "bill§2",
        "bill¡x",
        "bill 2",
        "bill\uFFFD2",
        "bill’’2",
        "bill–two",
        "bill/'2"
      })
  void aDamagedCodeNeverOpensAnotherLink(String path) {
    app.link(URL, "code", "bill");
    app.visit(path).expect(404);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bill'",
        "bill'.",
        "bill ",
        "bill),",
        "bill>Click",
        "bill&utm_source=x",
        "bill。请点击",
        "bill\u200B",
        "bill, thanks"
      })
  void whatASentenceLeavesBehindALinkDoesNoHarm(String path) {
    app.link(URL, "code", "bill");
    app.visit(path).expect(302);
  }

  @ParameterizedTest
  @CsvSource({"sesame,sesame+", "'sesame\n',sesame", "'sesame\r\n',sesame%C2%A0"})
  void spaceAroundAPasswordMakesNoDifference(String set, String typed) {
    app.send("POST", "/" + app.link(URL, "password", set), "password=" + typed).expect(303);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "obsidian:///home/ada/note",
        "obsidian://open?vault=a",
        "obsidian://1234/x",
        "obsidian://a|b:c/d"
      })
  void anAppsAddressIsNotJudgedAsAWebHost(String url) throws Exception {
    restartWith("SCHEMES=https,obsidian");
    assertThat(app.visit(app.link(url)).location()).isEqualTo(url);
    app.api("POST", "/blocks", "host", "bad.example").expect(201);
    app.create("url", "obsidian://Bad.example:x/").expect(403);
  }

  private List<Integer> counts(String code) {
    service.countClicks();
    JsonNode stats = app.api("GET", "/links/" + code + "/stats").json();
    return List.of(stats.get("clicks").asInt(), stats.get("botClicks").asInt());
  }
}
