package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import dev.linklet.rig.Service;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EditTest extends ServerTest {
  @Test
  void aRetargetShowsAtOnceAndObeysTheRulesOfCreate() {
    String code = app.link(URL);
    service.second.visit(code).expect(302);
    edit(code, "url", "https://bücher.example/").expect(200);
    assertThat(service.second.visit(code).location()).isEqualTo("https://xn--bcher-kva.example/");
    assertThat(
            Stream.of(
                edit(code, "url", "nope"),
                edit(code, "url", null),
                edit(code, "code", "new"),
                edit(code, "url", Service.BASE_URL),
                edit("absent", "title", "x")))
        .extracting(Reply::status)
        .containsExactly(400, 400, 400, 403, 404);
  }

  @Test
  void anExpiredLinkCanBeRenewed() {
    String code = app.link(URL, "ttl", 60);
    service.clock.advance(Duration.ofDays(1));
    assertThat(edit(code, "title", "Old").text("status")).isEqualTo("expired");
    app.visit(code).expect(410);
    assertThat(edit(code, "ttl", "1h").text("expiresAt")).isEqualTo("2030-06-02T13:00:00Z");
    app.visit(code).expect(302);
  }

  @Test
  void nullClearsAFieldAndANewTypeBringsItsOwnExpiry() {
    String code =
        app.link(URL, "title", "T", "tags", List.of("a"), "maxVisits", 3, "confirm", true);
    assertThat(edit(code, "title", null, "maxVisits", null, "type", "permanent").body())
        .contains(
            "\"title\":null",
            "\"maxVisits\":null",
            "\"expiresAt\":null",
            "[\"a\"]",
            "\"confirm\":true");
    assertThat(service.items()).noneMatch(item -> item.has("purgeAt"));
    assertThat(edit(code, "type", "normal").text("expiresAt")).isEqualTo("2030-07-01T12:00:00Z");
  }

  @Test
  void concurrentEditsKeepEachOthersFields() {
    List<Object[]> edits =
        List.of(
            new Object[] {"title", "T"},
            new Object[] {"url", URL + 2},
            new Object[] {"tags", List.of("a")},
            new Object[] {"confirm", true});
    for (int i = 0; i < 15; i++) {
      String code = app.link(URL);
      Parallel.atOnce(
          4, n -> service.either(n).api("PATCH", "/links/" + code, edits.get(n)).expect(200));
      assertThat(app.api("GET", "/links/" + code).body())
          .contains("\"title\":\"T\"", URL + 2, "[\"a\"]", "\"confirm\":true");
    }
  }

  @Test
  void noEditBringsBackASpentVisit() {
    String once = app.link(URL, "type", "once");
    app.visit(once).expect(302);
    edit(once, "ttl", "1d", "url", URL + 2).expect(200);
    edit(once, "type", "normal").expect(400);
    app.visit(once).expect(410);

    String limited = app.link(URL, "maxVisits", 10);
    List<Reply> replies =
        Parallel.run(
            60,
            8,
            n -> n % 6 == 0 ? edit(limited, "title", "T" + n) : service.either(n).visit(limited));
    assertThat(Parallel.statuses(replies).get(302)).isEqualTo(10);
    edit(limited, "maxVisits", 11);
    assertThat(Stream.generate(() -> app.visit(limited).status()).limit(2))
        .containsExactly(302, 410);
  }

  @Test
  void anEditOrDeleteWhoseReplyIsLostStillReachesTheCache() {
    String code = app.link(URL);
    dynamo.failOnce(DynamoProxy.Call::isWrite, Fault.LOSE_REPLY);
    edit(code, "url", URL + 2).expect(200);
    assertThat(app.visit(code).location()).isEqualTo(URL + 2);
    dynamo.failOnce(DynamoProxy.Call::isWrite, Fault.LOSE_REPLY);
    app.api("DELETE", "/links/" + code).expect(204);
    app.visit(code).expect(404);
  }

  private Reply edit(String code, Object... fields) {
    return app.api("PATCH", "/links/" + code, fields);
  }
}
