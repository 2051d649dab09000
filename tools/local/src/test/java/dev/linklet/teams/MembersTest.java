package dev.linklet.teams;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MembersTest extends ServiceTest {
  private static final String ADA = "ada@example.com";

  private Instance sales;

  @BeforeEach
  void allowSignIn() throws Exception {
    restartWith(Service.withSignIn("ANONYMOUS=true"));
    sales = service.workspace("sales");
  }

  @Test
  void aMemberIsMatchedByAddressOnceAndBySubjectAfterThat() {
    String id = add(sales, "Ada@Example.com ", "write");
    assertThat(service.signIn("ada", null)).isNull();

    Instance ada = service.signIn("ada", ADA);

    JsonNode me = ada.api("GET", "/me").json();
    assertThat(List.of(me.at("/person/id"), me.get("workspace"), me.at("/workspaces/0/role")))
        .extracting(JsonNode::asText)
        .containsExactly(id, "sales", "write");
    Reply link = ada.create("url", URL).expect(201);
    assertThat(List.of(link.text("owner"), link.text("ownerName"))).containsExactly(id, "ada");
    assertThat(service.signIn("successor", ADA)).isNull();
    assertThat(service.signIn("ada", "renamed@example.com").listed("")).hasSize(1);
    sales.api("POST", "/members", "email", ADA, "role", "read").expect(409);
  }

  @Test
  void aPersonHasARoleInEachWorkspaceAndSeesANewOneAtOnce() {
    add(sales, ADA, "read");
    Instance ada = service.signIn("ada", ADA);
    ada.create("url", URL).expect(403);
    ada.in("default").api("GET", "/insights").expect(403);
    service.clock.advance(Duration.ofSeconds(1));

    add(app, ADA, "editor");

    ada.in("default").api("GET", "/insights").expect(200);
    ada.in("default").create("url", URL).expect(201);
    assertThat(ada.api("GET", "/me").text("workspace")).isEqualTo("sales");
  }

  @Test
  void aSessionChangesThingsOnlyFromTheServicesOwnOriginAndIsNeverTakenForAnonymous() {
    add(sales, ADA, "admin");
    Instance ada = service.signIn("ada", ADA);

    for (String origin :
        List.of("https://evil.example", Service.BASE_URL + ".evil.example", "null", "")) {
      ada.send("POST", "/api/v1/links", "url=" + URL, "origin", origin).expect(403);
      ada.send("POST", "/api/v1/auth/logout", null, "origin", origin).expect(403);
    }
    ada.send("GET", "/rest/v3/short-urls", null).expect(401);
    service.clock.advance(Duration.ofHours(12));
    ada.create("url", URL).expect(401);
    app.as(null).with("authorization", "Session").create("url", URL).expect(401);
    assertThat(ada.api("GET", "/me").expect(200).json().get("person").isNull()).isTrue();
  }

  @Test
  void aGroupAdmitsUntilASignInLacksItAndGivesNoPersonalKey() {
    app.api("PATCH", "/workspaces/sales", "groups", Map.of("marketing", "editor", "all", "read"))
        .expect(200);
    assertThat(service.signIn("bo", "bo@example.com", "support")).isNull();

    Instance bo = service.signIn("bo", "bo@example.com", "all", "marketing");

    assertThat(bo.api("GET", "/me").text("role")).isEqualTo("editor");
    bo.api("POST", "/keys", "name", "CLI", "personal", true).expect(403);
    JsonNode people = sales.api("GET", "/members").json();
    assertThat(people.get("members")).isEmpty();
    assertThat(people.at("/groupMembers/0/role").asText()).isEqualTo("editor");
    assertThat(service.signIn("bo", "bo@example.com")).isNull();
    service.clock.advance(Duration.ofSeconds(30));
    bo.api("GET", "/links").expect(401);
  }

  @Test
  void aPersonalKeyActsAsItsMemberAndNobodyElseCanRotateIt() {
    String id = add(sales, ADA, "editor");
    Instance ada = service.signIn("ada", ADA);
    Reply made = ada.api("POST", "/keys", "name", "Laptop", "personal", true).expect(201);
    Instance cli = app.as(made.text("key"));

    assertThat(cli.create("url", URL).text("owner")).isEqualTo(id);
    assertThat(ada.api("GET", "/keys").json().findValuesAsText("name")).containsExactly("Laptop");
    cli.api("POST", "/keys", "name", "More", "personal", true).expect(403);
    ada.api("POST", "/keys", "name", "CI", "scope", "read").expect(403);
    sales.api("POST", "/keys/" + made.text("id") + "/rotate").expect(403);
    sales.api("PATCH", "/members/" + id, "role", "read").expect(200);
    cli.create("url", URL).expect(403);
  }

  @Test
  void aLeaversSessionsKeysAndSharesEndAndTheirLinksAreHandedOver() {
    String id = add(sales, ADA, "editor");
    String heir = add(sales, "bo@example.com", "write");
    add(app, ADA, "read");
    Instance ada = service.signIn("ada", ADA).in("sales");
    Instance cli =
        service.second.as(ada.api("POST", "/keys", "name", "Laptop", "personal", true).text("key"));
    Instance share =
        app.as(ada.api("POST", "/shares", "title", "All", "filter", Map.of()).text("token"));
    cli.link(URL, "type", "once", "campaign", "spring");
    ada.api("DELETE", "/links/" + ada.link(URL)).expect(204);
    sales.api("DELETE", "/members/" + id + "?handOver=nobody").expect(400);
    ada.api("GET", "/links").expect(200);

    sales.api("DELETE", "/members/" + id + "?handOver=" + heir).expect(204);
    service.clock.advance(Duration.ofSeconds(30));

    ada.api("GET", "/links").expect(403);
    cli.api("GET", "/links").expect(401);
    share.api("GET", "/insights").expect(401);
    assertThat(List.of(sales.listed("owner=" + heir), sales.listed("status=deleted&owner=" + heir)))
        .allMatch(codes -> codes.size() == 1);
    assertThat(sales.api("GET", "/campaigns/spring").text("owner")).isEqualTo(heir);
    add(sales, ADA, "editor");
    ada.api("GET", "/links").expect(403);
    cli.api("GET", "/links").expect(401);
    service.signIn("ada", ADA).in("sales").api("GET", "/links").expect(200);
  }

  private static String add(Instance admin, String email, String role) {
    return admin.api("POST", "/members", "email", email, "role", role).expect(201).text("id");
  }
}
