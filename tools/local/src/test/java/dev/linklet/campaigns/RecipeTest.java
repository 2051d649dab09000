package dev.linklet.campaigns;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RecipeTest extends ServiceTest {
  @Test
  void anEditorsBulkChangeLeavesTheRecipeOfACampaignWithHiddenLinks() {
    Instance owner = service.withKey("write");
    owner.api("PUT", "/campaigns/mixed", "recipe", Map.of("url", URL)).expect(200);
    owner.link(URL, "campaign", "mixed");
    owner.link(URL, "campaign", "mixed", "type", "once");

    service
        .withKey("editor")
        .bulkTotals("filter", Map.of("campaign", "mixed"), "change", Map.of("url", URL + "/other"));

    assertThat(owner.api("GET", "/campaigns/mixed").json().at("/recipe/url").asText())
        .isEqualTo(URL);
  }

  private static final String TEMPLATE = URL + "/{Town?}?t={Token}";

  @Test
  void aRecipeBeginsItsCampaignAndKeepsNoPassword() {
    put(app, Map.of("ttl", "2d", "password", "sesame", "confirm", false)).expect(200);

    assertThat(campaign(app).get("recipe"))
        .isEqualTo(
            Reply.parse(
                """
                {"idColumn": "Phone", "url": "%s", "options": {"ttl": 172800},
                 "rows": 2, "rowsHash": "abc", "hasPassword": true}
                """
                    .formatted(TEMPLATE)));
    assertThat(service.items().toString()).doesNotContain("sesame");
    assertThat(app.api("GET", "/campaigns").body()).contains("spring");
    assertThat(put(app, Map.of("ttl", "soon")).expect(400).text("field")).isEqualTo("ttl");
    assertThat(put(app, Map.of("colour", "red")).expect(400).text("detail")).contains("colour");

    app.api("DELETE", "/campaigns/spring").expect(204);
    app.link(URL, "campaign", "spring");
    assertThat(campaign(app).get("recipe").isNull()).isTrue();
  }

  @Test
  void anEditorFinishesAnOpenCampaignAndOnlyAnAdminASecretOne() {
    Instance owner =
        app.as(app.api("POST", "/keys", "name", "Mailer", "scope", "write").text("key"));
    Instance writer = service.withKey("write");
    Instance editor = service.withKey("editor");
    put(owner, Map.of()).expect(200);
    create(owner, "open", "normal").expect(201);

    create(editor, "open", "normal").expect(200);
    assertThat(create(writer, "open", "normal").expect(409).text("detail"))
        .contains("Mailer", "an editor key");
    put(editor, Map.of("title", "T")).expect(200);
    put(editor, Map.of("type", "once")).expect(403);
    put(writer, Map.of()).expect(403);
    assertThat(campaign(writer).at("/recipe/options/title").asText()).isEqualTo("T");

    // By its links, and then by its recipe alone.
    String secret = create(owner, "secret", "once").expect(201).text("code");
    assertHiddenFrom(editor);
    assertThat(create(editor, "secret", "once").expect(409).text("detail"))
        .contains("Mailer", "admin key")
        .doesNotContain("editor");
    create(app, "secret", "once").expect(200);
    owner.api("DELETE", "/links/" + secret).expect(204);
    put(owner, Map.of("maxVisits", 2)).expect(200);
    assertHiddenFrom(editor);
    assertThat(List.of(campaign(owner), campaign(app))).allMatch(seen -> seen.hasNonNull("recipe"));
  }

  @Test
  void aChangeToTheWholeCampaignChangesItsRecipe() {
    put(
            app,
            Map.of(
                "ttl",
                "2d",
                "tags",
                List.of("a"),
                "expiredUrl",
                URL + "/over",
                "rules",
                List.of(Map.of("percent", 10, "url", URL + "/b"))))
        .expect(200);
    String code = app.link(URL + "/Ulm?t=k1", "campaign", "spring", "externalId", "1");
    Map<String, Object> retarget =
        Map.of("replaceUrl", Map.of("from", URL, "to", URL + "2?from=sms"));
    JsonNode before = campaign(app).get("recipe");

    assertThat(bulk(Map.of("campaign", "spring"), retarget, true).json().get("example"))
        .isEqualTo(
            Instance.object("before", URL + "/Ulm?t=k1", "after", URL + "2/Ulm?from=sms&t=k1"));
    bulk(Map.of("campaign", "spring", "clicked", false), Map.of("title", "Some"), false)
        .expect(200);
    assertThat(campaign(app).get("recipe")).isEqualTo(before);

    bulk(Map.of("campaign", "spring"), retarget, false).expect(200);
    bulk(Map.of("campaign", "spring"), retarget, false).expect(200);
    bulk(
            Map.of("campaign", "spring"),
            Map.of("type", "permanent", "password", "sesame", "addTags", List.of("b")),
            false)
        .expect(200);

    assertThat(app.api("GET", "/links/" + code).text("url")).isEqualTo(URL + "2/Ulm?from=sms&t=k1");
    assertThat(campaign(app).get("recipe"))
        .isEqualTo(
            Reply.parse(
                """
                {"idColumn": "Phone", "url": "%1$s2/{Town?}?from=sms&t={Token}",
                 "options": {"type": "permanent", "tags": ["a", "b"], "expiredUrl": "%1$s2/over?from=sms",
                   "rules": [{"percent": 10, "url": "%1$s2/b?from=sms"}]},
                 "rows": 2, "rowsHash": "abc", "hasPassword": true}
                """
                    .formatted(URL)));
  }

  @Test
  void aHandOverTakesTheCampaignAlong() {
    List<Reply> keys =
        Stream.of("Leaver", "Heir", "Third")
            .map(name -> app.api("POST", "/keys", "name", name, "scope", "write"))
            .toList();
    Instance leaver = app.as(keys.get(0).text("key"));
    put(leaver, Map.of("type", "once")).expect(200);
    create(leaver, "1", "once").expect(201);

    bulk(Map.of("owner", keys.get(0).text("id")), Map.of("owner", keys.get(1).text("id")), false)
        .expect(200);
    assertThat(campaign(app.as(keys.get(1).text("key"))).at("/recipe/url").asText())
        .isEqualTo(TEMPLATE);
    assertHiddenFrom(leaver);

    bulk(Map.of("campaign", "spring"), Map.of("owner", keys.get(2).text("id")), false).expect(200);
    assertThat(campaign(app).get("ownerName").asText()).isEqualTo("Third");
  }

  @Test
  void aPlaceholderInARetargetIsRefused() {
    String code = app.link(URL + "?t=k1", "campaign", "spring", "externalId", "1");

    for (Map<String, Object> change :
        List.<Map<String, Object>>of(
            Map.of("url", URL + "2?t={Token}"),
            Map.of("replaceUrl", Map.of("from", URL, "to", URL + "2?t={Token}")))) {
      assertThat(bulk(Map.of("campaign", "spring"), change, false).expect(400).text("detail"))
          .contains("{Token}", "only a list can fill");
      assertThat(bulk(Map.of("codes", List.of(code)), change, false).json().get("failures"))
          .hasSize(1);
    }
    assertThat(app.visit(code).location()).isEqualTo(URL + "?t=k1");
  }

  @Test
  void liveLinksFollowDeletesRestoresErasuresAndTheEndOfRetention() throws Exception {
    restartWith("RETENTION=1d");
    List<String> codes =
        app.links(4, n -> Map.of("url", URL, "campaign", "spring", "ttl", n == 0 ? "1h" : "9d"));
    app.link(URL, "campaign", "spring", "clicks", 5);
    codes.subList(0, 2).forEach(app::visit);
    assertThat(counts()).isEqualTo("5 3 7 5 3");

    app.api("DELETE", "/links/" + codes.get(1)).expect(204);
    app.api("DELETE", "/links/" + codes.get(2) + "?erase=true").expect(204);
    assertThat(counts()).isEqualTo("5 3 7 3 2");

    app.api("POST", "/links/" + codes.get(1) + "/restore").expect(200);
    assertThat(counts()).isEqualTo("5 3 7 4 3");

    service.clock.advance(Duration.ofDays(2));
    service.fold();
    assertThat(counts()).isEqualTo("5 3 7 3 2");
  }

  private String counts() {
    service.countClicks();
    service.log.clear();
    JsonNode campaign = campaign(app);
    return Stream.of("links", "linksClicked", "clicks", "liveLinks", "liveLinksClicked")
        .map(name -> campaign.get(name).asText())
        .collect(joining(" "));
  }

  private static void assertHiddenFrom(Instance caller) {
    assertThat(campaign(caller).get("linksHidden").asBoolean()).isTrue();
    assertThat(campaign(caller).get("recipe").isNull()).isTrue();
    put(caller, Map.of()).expect(403);
  }

  private static JsonNode campaign(Instance caller) {
    return caller.api("GET", "/campaigns/spring").expect(200).json();
  }

  private static Reply put(Instance caller, Map<String, Object> options) {
    return caller.api(
        "PUT",
        "/campaigns/spring",
        "recipe",
        Map.of(
            "idColumn",
            "Phone",
            "url",
            TEMPLATE,
            "options",
            options,
            "rows",
            2,
            "rowsHash",
            "abc"));
  }

  private static Reply create(Instance caller, String id, String type) {
    return caller.api(
        "POST", "/links", "url", URL, "campaign", "spring", "externalId", id, "type", type);
  }

  private Reply bulk(Map<String, Object> filter, Map<String, Object> change, boolean dryRun) {
    return app.api("POST", "/bulk", "filter", filter, "change", change, "dryRun", dryRun);
  }
}
