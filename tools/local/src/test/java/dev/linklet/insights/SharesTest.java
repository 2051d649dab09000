package dev.linklet.insights;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.contract.insights.Dimension;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharesTest extends ServiceTest {
  private static final String EVERYTHING =
      "/insights?groupBy=" + String.join(",", Dimension.fields());

  @Test
  void aTokenOpensItsFilterAndCanOnlyNarrowIt() {
    app.visit(app.link(URL, "campaign", "spring", "tags", List.of("sms")));
    app.visit(app.link(URL, "campaign", "spring"));
    app.visit(app.link(URL, "campaign", "autumn", "tags", List.of("sms")));
    service.countClicks();
    Reply share = share(app, Map.of("campaign", "spring"));
    Instance holder = service.second.as(share.text("token"));

    assertThat(share.text("url"))
        .isEqualTo(Service.BASE_URL + "/console#/shared/" + share.text("token"));
    assertThat(share.text("expiresAt")).isEqualTo("2030-07-01T12:00:00Z");
    assertThat(
            Stream.of("", "tag=sms", "campaign=autumn", "campaign=autumn&campaign=spring")
                .map(query -> clicks(holder, query)))
        .containsExactly(2, 1, 0, 2);
    assertThat(holder.api("GET", EVERYTHING).body()).doesNotContain("autumn");
    assertThat(service.items() + app.api("GET", "/shares").body() + service.log)
        .contains(share.text("id"))
        .doesNotContain(share.text("token"));
  }

  @Test
  void itCountsButNeverNamesAnOwnerASecretLinkOrARecipientsLink() {
    Reply key = app.api("POST", "/keys", "name", "zq7mark", "scope", "editor");
    Instance editor = app.as(key.text("key"));
    Reply secret =
        editor.create("url", URL, "code", "zq7mark-secret", "title", "zq7mark", "maxVisits", 5);
    Reply personal =
        editor.create(
            "url", URL, "code", "zq7mark-personal", "title", "zq7mark", "externalId", "zq7mark");
    Stream.of(secret.text("code"), personal.text("code"), editor.link(URL, "code", "open"))
        .forEach(app::visit);
    service.countClicks();
    Instance holder = app.as(share(editor, Map.of("owner", key.text("id"))).text("token"));

    assertThat(holder.api("GET", EVERYTHING).body())
        .contains("\"clicks\":3,", "/open")
        .doesNotContain("zq7mark", key.text("id"), secret.text("id"), personal.text("id"));
    assertThat(
            Stream.of(
                    "owner=" + key.text("id"),
                    "link=" + secret.text("id"),
                    "link=" + personal.text("id"))
                .map(query -> clicks(holder, query)))
        .containsOnly(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"expired", "deleted", "revoked"})
  void itEndsWithItsTimeItsDeletionOrItsMakersKey(String end) {
    Reply key = app.api("POST", "/keys", "name", "Lead", "scope", "editor");
    Reply share = share(app.as(key.text("key")), Map.of());
    Instance holder = service.second.as(share.text("token"));
    holder.api("GET", "/insights").expect(200);

    switch (end) {
      case "expired" -> service.clock.advance(Duration.ofDays(30));
      case "deleted" -> app.api("DELETE", "/shares/" + share.text("id")).expect(204);
      default -> {
        app.api("DELETE", "/keys/" + key.text("id")).expect(204);
        service.clock.advance(Duration.ofMinutes(1));
      }
    }

    assertThat(holder.api("GET", "/insights").expect(401).text("detail")).contains("has ended");
    assertThat(app.api("GET", "/shares").json().get("shares")).isEmpty();
  }

  @Test
  void anEditorCannotReadAnotherKeysSecretThroughAShare() {
    app.visit(app.link(URL, "maxVisits", 5, "tags", List.of("zq7mark")));
    service.countClicks();
    Instance editor = service.withKey("editor");
    Map<String, String> filter = Map.of("tag", "zq7mark");
    assertThat(clicks(app.as(share(app, filter).text("token")), "")).isOne();

    assertThat(editor.api("GET", "/shares").body()).contains("Spring").doesNotContain("zq7mark");
    assertThat(clicks(app.as(share(editor, filter).text("token")), "")).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        ",\"filter\":null",
        ",\"filter\":\"spring\"",
        ",\"filter\":{\"campain\":\"spring\"}",
        ",\"filter\":{\"campaign\":\"\"}",
        ",\"filter\":{\"campaign\":null}",
        ",\"filter\":{\"campaign\":[]}"
      })
  void aFilterThatIsMissingBlankOrMisspeltSharesNothing(String filter) {
    app.send("POST", "/api/v1/shares", "{\"title\":\"T\"" + filter + "}").expect(400);

    assertThat(app.api("GET", "/shares").json().get("shares")).isEmpty();
  }

  private static Reply share(Instance maker, Map<String, String> filter) {
    return maker.api("POST", "/shares", "title", "Spring", "filter", filter).expect(201);
  }

  private static int clicks(Instance holder, String query) {
    return holder.api("GET", "/insights?" + query).expect(200).json().at("/totals/clicks").asInt();
  }
}
