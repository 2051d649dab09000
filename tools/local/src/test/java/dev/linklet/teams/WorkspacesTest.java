package dev.linklet.teams;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkspacesTest extends ServiceTest {
  @Test
  void anotherWorkspacesLinkIsNotThereButItsCodeIsTakenAndStillRedirects() {
    Instance sales = service.workspace("sales");
    sales.link(URL, "code", "poster", "type", "permanent");
    sales.link(URL, "code", "old");
    sales.api("DELETE", "/links/old").expect(204);

    for (String part : List.of("", "/history", "/stats", "/qr")) {
      app.api("GET", "/links/poster" + part).expect(404);
    }
    app.api("PATCH", "/links/poster", "title", "T").expect(404);
    app.api("DELETE", "/links/poster").expect(404);
    app.api("DELETE", "/links/poster?erase=true").expect(404);
    app.api("POST", "/links/old/restore").expect(404);
    app.create("url", URL, "code", "poster").expect(409);
    app.visit("poster").expect(302);
    service.clock.advance(Duration.ofDays(90));
    service.purge();
    app.create("url", URL, "code", "old").expect(409);
    app.api("DELETE", "/links/old?erase=true").expect(404);
    sales.link(URL, "code", "old");
  }

  @Test
  void onlyTheServicesAdminsEnterOtherWorkspacesOrManageTheService() {
    Instance sales = service.workspace("sales");
    String code = sales.link(URL);

    assertThat(app.in("sales").listed("")).containsExactly(code);
    assertThat(
            Stream.of("default", "missing")
                .map(name -> sales.in(name).api("GET", "/links").expect(403).body())
                .distinct())
        .hasSize(1);
    service.withKey("editor").in("sales").api("GET", "/links").expect(403);
    sales.api("POST", "/workspaces", "name", "more").expect(403);
    sales.api("GET", "/blocks").expect(403);
    sales.api("DELETE", "/workspaces/sales").expect(403);
    sales.api("PATCH", "/workspaces/sales", "groups", Map.of("all", "admin")).expect(403);
    sales.api("PATCH", "/links/" + code, "workspace", "default").expect(403);
    assertThat(sales.api("PATCH", "/workspaces/sales", "title", "Sales").expect(200).text("title"))
        .isEqualTo("Sales");
    assertThat(sales.api("GET", "/workspaces").json().findValuesAsText("name"))
        .containsExactly("sales");
    assertThat(app.api("GET", "/me").json().get("workspaces").findValuesAsText("name"))
        .containsExactly("default", "sales");
    app.api("PATCH", "/workspaces/missing", "title", "T").expect(404);
    app.api("POST", "/blocks", "host", "example.com").expect(201);
    sales.create("url", URL).expect(403);
  }

  @Test
  void aListedDomainIsTheWorkspacesOnlyOneAndClosedToOthers() throws Exception {
    restartWith("DOMAINS=go.example.com,other.example.com");
    Instance sales = service.workspace("sales");
    app.api("PATCH", "/workspaces/sales", "domains", List.of("GO.example.com")).expect(200);

    assertThat(sales.create("url", URL).expect(201).text("domain")).isEqualTo("go.example.com");
    assertThat(sales.create("url", URL, "domain", "s.example.com").expect(403).text("field"))
        .isEqualTo("domain");
    app.create("url", URL, "domain", "go.example.com").expect(403);
    assertThat(app.api("GET", "/domains").json().findValuesAsText("domain"))
        .containsExactly("s.example.com", "other.example.com");
    assertThat(
            app.api("PATCH", "/workspaces/sales", "domains", List.of("no.example"))
                .expect(400)
                .text("field"))
        .isEqualTo("domains");
  }

  @Test
  void aDeletedWorkspacesNameStartsAfresh() {
    Instance sales = service.workspace("sales");
    String code = sales.link(URL, "campaign", "spring");
    app.visit(code);
    service.countClicks();
    String share = sales.api("POST", "/shares", "title", "All", "filter", Map.of()).text("token");
    app.api("POST", "/workspaces", "name", "sales").expect(409);
    app.api("DELETE", "/workspaces/sales").expect(409);
    sales.api("DELETE", "/links/" + code).expect(204);

    app.api("DELETE", "/workspaces/sales").expect(204);
    service.clock.advance(Duration.ofSeconds(30));
    Instance again = service.workspace("sales");

    sales.api("GET", "/links").expect(401);
    app.as(share).api("GET", "/insights").expect(401);
    assertThat(again.listed("status=deleted")).isEmpty();
    assertThat(again.api("GET", "/campaigns").json().get("campaigns")).isEmpty();
    assertThat(again.api("GET", "/insights").json().at("/totals/clicks").asInt()).isZero();
    app.api("DELETE", "/workspaces/default").expect(409);
  }

  @Test
  void aLinkThatIsMadeDuringTheDeleteBringsItsWorkspaceBack() {
    Instance late = service.second.as(service.workspace("sales").key());
    late.api("GET", "/links").expect(200);
    app.api("DELETE", "/workspaces/sales").expect(204);

    String code = late.link(URL);

    assertThat(app.api("GET", "/workspaces").json().findValuesAsText("name")).contains("sales");
    assertThat(app.in("sales").listed("")).containsExactly(code);
  }

  @Test
  void theAuditHasWhoDidWhatAndNoTargetOrExternalId() {
    Instance sales = service.workspace("sales");
    String code = sales.link(URL + "/zq7", "externalId", "zq7", "campaign", "spring");
    sales.api("POST", "/webhooks", "url", URL + "/zq7").expect(201);
    sales.bulkTotals(
        "filter", Map.of("externalId", "zq7"), "change", Map.of("url", URL + "/zq7/new"));
    service.clock.advance(Duration.ofDays(1));
    sales.api("DELETE", "/links/" + code + "?erase=true").expect(204);
    app.in("sales").api("POST", "/blocks", "host", "bad.example").expect(201);

    Reply audit = sales.api("GET", "/audit").expect(200);

    assertThat(audit.body()).doesNotContain("zq7");
    assertThat(actions(sales, ""))
        .containsExactly("links-erased", "links-changed", "webhook-created", "key-created");
    assertThat(actions(app, "")).containsExactly("block-added", "workspace-created");
    assertThat(actions(sales, "from=2030-06-02")).containsExactly("links-erased");
    assertThat(actions(sales, "to=2030-06-01&by=First admin key")).containsExactly("key-created");
    assertThat(actions(sales, "cursor=" + sales.api("GET", "/audit?limit=3").text("next")))
        .containsExactly("key-created");
    service.clock.advance(Duration.ofDays(733));
    assertThat(actions(sales, "")).isEmpty();
  }

  @Test
  void aKeyWithALifetimeStopsAtItsEnd() {
    Instance brief =
        app.as(
            app.api("POST", "/keys", "name", "Agency", "scope", "read", "ttl", "1h").text("key"));
    brief.api("GET", "/links").expect(200);
    service.clock.advance(Duration.ofHours(1));
    brief.api("GET", "/links").expect(401);
  }

  private static List<String> actions(Instance admin, String query) {
    return admin.api("GET", "/audit?" + query).expect(200).json().findValuesAsText("action");
  }
}
