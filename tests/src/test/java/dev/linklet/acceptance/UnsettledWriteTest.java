package dev.linklet.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Reply;
import dev.linklet.rig.WebhookTest;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts and webhooks follow what was stored, not what was answered. */
class UnsettledWriteTest extends WebhookTest {
  @Test
  void aWriteThatIsAppliedButAnsweredWith503IsStillAnnounced() {
    subscribe(receiver.url(), "link.created", "link.updated", "link.used", "link.deleted");
    appliedUnseen(
        () -> app.create("url", URL, "code", "file", "type", "once", "campaign", "spring"));
    appliedUnseen(() -> app.api("PATCH", "/links/file", "title", "T"));
    appliedUnseen(() -> app.visit("file"));
    appliedUnseen(() -> app.api("DELETE", "/links/file"));
    deliverAll();

    assertThat(types())
        .containsExactlyInAnyOrder("link.created", "link.updated", "link.used", "link.deleted");
    assertThat(app.api("GET", "/campaigns/spring").body()).contains("\"links\":1", "\"clicks\":0");
    assertThat(app.api("GET", "/reports/daily").json().get("created").asInt()).isEqualTo(1);
  }

  @Test
  void aWriteThatWasNotAppliedIsNot() {
    subscribe(receiver.url(), "link.created");
    service.dynamo.fail(call -> call.isWrite() ? Fault.ERROR_500 : Fault.NONE);
    app.create("url", URL).expect(503);
    service.dynamo.heal();
    deliverAll();
    assertThat(types()).isEmpty();
    assertThat(app.api("GET", "/reports/daily").json().get("created").asInt()).isZero();
  }

  @Test
  void aFailedTryAtOpeningASecretLinkDoesNotLogItsCode() {
    String code = app.link(URL, "type", "once");
    service.dynamo.fail(
        call -> call.operation().equals("UpdateItem") ? Fault.ERROR_500 : Fault.NONE);
    app.api("PATCH", "/links/" + code, "type", "normal").expect(503);
    assertThat(service.log.toString()).contains("unsettled").doesNotContain(code);
  }

  @Test
  void reuseDoesNotLogItsLinkAsMadeAgain() {
    app.link(URL, "reuse", true);
    app.create("url", URL, "reuse", true).expect(200);
    assertThat(service.log).filteredOn(line -> line.contains("\"create\"")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"campaign", "tag"})
  void aNarrowedWebhookHearsOfAnErasure(String narrowedBy) {
    app.api(
            "POST",
            "/webhooks",
            "url",
            receiver.url(),
            narrowedBy,
            "spring",
            "events",
            List.of("link.deleted"))
        .expect(201);
    for (String name : List.of("spring", "autumn")) {
      app.api(
              "DELETE",
              "/links/" + app.link(URL, "campaign", name, "tags", List.of(name)) + "?erase=true")
          .expect(204);
    }
    deliverAll();
    assertThat(types()).containsExactly("link.deleted");
    assertThat(service.log.toString() + receiver.calls).doesNotContain("spring");
  }

  /** The link's item is written, and the store fails from then until the request has ended. */
  private void appliedUnseen(Supplier<Reply> request) {
    var applied = new AtomicBoolean();
    service.dynamo.fail(
        call -> {
          if (applied.get()) {
            return Fault.ERROR_500;
          }
          applied.set(call.isWrite() && call.body().toString().contains("\"link#"));
          return applied.get() ? Fault.APPLY_THEN_500 : Fault.NONE;
        });
    request.get().expect(503);
    service.dynamo.heal();
    service.clock.advance(Duration.ofSeconds(3));
  }

  private List<String> types() {
    return receiver.accepted().stream().map(call -> call.json().get("type").asText()).toList();
  }
}
