package dev.linklet.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.rig.Instance;
import dev.linklet.rig.Receiver;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.WebhookTest;
import java.util.List;
import org.junit.jupiter.api.Test;

class WebhookEventsTest extends WebhookTest {
  @Test
  void aWebhookHearsOnlyOfItsOwnWorkspaceEvenOnceALinkIsErased() {
    app.api("POST", "/workspaces", "name", "sales").expect(201);
    Instance sales = app.in("sales");
    sales.api("POST", "/webhooks", "url", receiver.url()).expect(201);
    subscribe(receiver.url(), "link.updated");
    Reply own = sales.create("url", URL);
    app.visit(app.link(URL));
    app.visit(own.text("code"));
    sales.api("PATCH", "/links/" + own.text("code"), "title", "T").expect(200);
    sales.api("DELETE", "/links/" + own.text("code") + "?erase=true").expect(204);

    deliverAll();

    assertThat(receiver.accepted())
        .allMatch(call -> call.json().at("/data/link/id").asText().equals(own.text("id")));
    assertThat(receiver.accepted())
        .extracting(call -> call.json().get("type").asText())
        .containsExactlyInAnyOrder("link.created", "link.clicked", "link.updated", "link.deleted");
  }

  @Test
  void aDeletedWorkspacesWebhooksEndWithIt() {
    app.api("POST", "/workspaces", "name", "sales").expect(201);
    Instance sales = app.in("sales");
    Reply webhook = sales.api("POST", "/webhooks", "url", receiver.url()).expect(201);
    Reply other = subscribe(receiver.url(), "link.updated");
    sales.api("DELETE", "/links/" + sales.link(URL)).expect(204);

    app.api("DELETE", "/workspaces/sales").expect(204);
    deliverAll();

    assertThat(receiver.calls).isEmpty();
    assertThat(service.items().toString())
        .doesNotContain(webhook.text("secret"))
        .contains(other.text("secret"));
  }

  @Test
  void everyKindOfEventArrivesOnceAndPassesTheLibrarysVerifier() throws Exception {
    Reply webhook = app.api("POST", "/webhooks", "url", receiver.url()).expect(201);
    String code = app.link(URL, "type", "once", "direct", true, "externalId", "order-€42");
    app.api("PATCH", "/links/" + code, "title", "Receipt").expect(200);
    app.visit(code, "user-agent", Instance.BROWSER).expect(302);
    app.api("DELETE", "/links/" + code).expect(204);
    app.api("POST", "/webhooks/" + webhook.text("id") + "/test");

    deliverAll();
    deliverAll();

    assertThat(receiver.calls)
        .extracting(call -> call.json().get("type").asText())
        .containsExactlyInAnyOrder(
            "link.created",
            "link.updated",
            "link.clicked",
            "link.used",
            "link.deleted",
            "webhook.test");
    for (Receiver.Call call : receiver.calls) {
      call.verify(webhook.text("secret"));
      assertThatThrownBy(() -> call.verify("whsec_" + "A".repeat(32)))
          .hasMessageContaining("signature");
      assertThat(call.body()).doesNotContain(URL);
    }
    assertThat(linkFields("externalId")).filteredOn("order-€42"::equals).hasSize(5);
    assertThat(service.log).noneMatch(line -> line.contains("order-"));
  }

  @Test
  void aDeletedLinkHasItsExternalIdUnlessItWasErased() {
    subscribe(receiver.url(), "link.deleted");
    for (String code : List.of("deleted", "erased")) {
      app.link(URL, "code", code, "externalId", "order-" + code);
      app.api("DELETE", "/links/" + code + "?erase=" + code.equals("erased")).expect(204);
    }

    deliverAll();

    assertThat(linkFields("externalId")).containsExactlyInAnyOrder("order-deleted", null);
  }

  @Test
  void aSecretLinkHasNoCodeOrShortUrl() {
    subscribe(receiver.url(), "link.created", "link.deleted");
    String code = app.link(URL, "type", "once");
    app.api("DELETE", "/links/" + code).expect(204);

    deliverAll();

    assertThat(receiver.calls).hasSize(2).noneMatch(call -> call.body().contains(code));
  }

  @Test
  void onlyPeoplesClicksOnTheChosenTagAreSent() {
    app.api(
            "POST",
            "/webhooks",
            "url",
            receiver.url(),
            "events",
            List.of("link.clicked"),
            "tag",
            "shop")
        .expect(201);
    String tagged = app.link(URL, "tags", List.of("shop"));
    app.visit(tagged, "user-agent", Instance.BROWSER);
    app.visit(tagged, "user-agent", "Googlebot/2.1");
    app.visit(app.link(URL), "user-agent", Instance.BROWSER);

    deliverAll();

    assertThat(linkFields("shortUrl")).containsExactly(Service.BASE_URL + "/" + tagged);
    assertThat(receiver.calls.element().json().at("/data/click/device").asText())
        .isEqualTo("mobile");
  }

  private List<String> linkFields(String name) {
    return receiver.calls.stream()
        .map(call -> call.json().at("/data/link/" + name).textValue())
        .toList();
  }
}
