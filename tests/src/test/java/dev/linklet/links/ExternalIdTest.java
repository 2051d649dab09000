package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExternalIdTest extends ServerTest {
  @Test
  void racingDeletesRestoresAndCreatesLeaveOneLiveLinkAndNo503() {
    for (int round = 0; round < 30; round++) {
      String id = "id" + round;
      String code = app.link(URL, "externalId", id);
      if (round % 2 == 0) {
        app.api("DELETE", "/links/" + code).expect(204);
      }
      List<Reply> replies =
          Parallel.atOnce(
              5,
              n ->
                  switch (n) {
                    case 0 -> app.api("DELETE", "/links/" + code);
                    case 1, 2 -> service.either(n).api("POST", "/links/" + code + "/restore");
                    default -> service.either(n).create("url", URL, "externalId", id);
                  });
      assertThat(replies).allMatch(reply -> reply.status() < 500);
    }
    assertThat(app.api("GET", "/links?limit=1000").json().findValuesAsText("externalId"))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  @Test
  void aCreateDoesNotTakeAnIdThatARestoreTookAgainMeanwhile() {
    String code = app.link(URL, "externalId", "a");
    // The delete leaves its reservation behind.
    dynamo.fail(call -> call.operation().equals("DeleteItem") ? Fault.ERROR_500 : Fault.NONE);
    app.api("DELETE", "/links/" + code).expect(204);
    var pending = new AtomicBoolean(true);
    dynamo.fail(
        call -> {
          if (call.operation().equals("PutItem")
              && call.body().toString().contains("reservation#")
              && call.body().has("ExpressionAttributeValues")
              && pending.getAndSet(false)) {
            app.api("POST", "/links/" + code + "/restore");
          }
          return Fault.NONE;
        });
    service.second.create("url", URL, "externalId", "a");
    assertThat(app.listed("")).hasSize(1);
  }

  @Test
  void aCreateInheritsNothingFromOneThatFailedAfterItsReservation() {
    dynamo.fail(
        call ->
            call.isWrite() && call.body().toString().contains("\"link#")
                ? Fault.ERROR_500
                : Fault.NONE);
    app.create("url", URL, "externalId", "a", "code", "guessable").expect(503);
    dynamo.heal();
    Instance other = service.withKey("write");
    Reply link = other.create("url", URL, "externalId", "a", "type", "once").expect(201);
    assertThat(link.text("code")).hasSize(12);
    assertThat(link.text("ownerName")).isEqualTo("write");
    app.link(URL, "code", "guessable");
  }

  @Test
  void textThatDiffersOnlyInItsUnicodeFormIsOneName() {
    String code =
        app.link(
            URL,
            "externalId",
            "Zoe\u0308",
            "tags",
            List.of("cafe\u0301", "caf\u00e9"),
            "title",
            "Mu\u0308ller");
    Reply again = app.create("url", URL, "externalId", "Zo\u00eb").expect(200);
    assertThat(again.json().get("tags")).hasSize(1);
    assertThat(Stream.of("externalId=Zo%C3%AB", "tag=CAF%C3%89", "q=m%C3%BCller").map(app::listed))
        .containsOnly(List.of(code));
  }

  @Test
  void anAnonymousCreateIsRepeatedSafelyWithARandomUuid() throws Exception {
    restartWith("ANONYMOUS=true");
    Object[] fields = {"url", URL, "type", "once", "idempotencyKey", UUID.randomUUID()};
    String code = app.as(null).create(fields).expect(201).text("code");
    assertThat(app.as(null).create(fields).expect(200).text("code")).isEqualTo(code);
    assertThat(app.as(null).create("url", URL, "idempotencyKey", "1").expect(400).text("detail"))
        .contains("UUID");
  }
}
