package dev.linklet.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HistoryTest extends ServiceTest {
  @Test
  void aReplacedPasswordShowsAlsoAtTheEndOfAPage() {
    String path = "/links/" + app.link(URL, "passwordHash", SESAME_HASH);
    app.api("PATCH", path, "password", "other").expect(200);
    assertThat(app.api("GET", path + "/history?limit=1").json().findValuesAsText("passwordChanged"))
        .containsExactly("true");
    app.api("PATCH", path, "title", "T").expect(200);
    assertThat(app.api("GET", path + "/history").json().findValuesAsText("passwordChanged"))
        .containsExactly("false", "true", "false");
  }

  @Test
  void everyChangeIsListedWithWhoMadeItAndCanBeUndone() {
    Instance writer = service.withKey("write");
    Reply made = writer.create("url", URL, "code", "sale", "maxVisits", 3, "tags", List.of("a"));
    app.visit("sale").expect(302);
    app.api("PATCH", "/links/sale", "url", URL + 2).expect(200);
    writer.api("DELETE", "/links/sale").expect(204);
    assertThat(app.listed("status=deleted")).containsExactly("sale");
    assertThat(app.listed("")).isEmpty();
    assertThat(writer.api("POST", "/links/sale/restore").expect(200).body())
        .contains(made.text("id"), "\"visits\":1,", URL + 2);
    writer.api("POST", "/links/sale/restore", "revision", made.json().get("revision")).expect(200);
    assertThat(service.second.visit("sale").location()).isEqualTo(URL);
    assertThat(app.listed("tag=a")).containsExactly("sale");
    Reply first = writer.api("GET", "/links/sale/history?limit=2");
    assertThat(
            Stream.of(first, writer.api("GET", "/links/sale/history?cursor=" + first.text("next")))
                .flatMap(page -> page.json().get("revisions").valueStream())
                .map(
                    revision ->
                        revision.get("action").asText() + " by " + revision.get("byName").asText()))
        .containsExactly(
            "restored by write",
            "restored by write",
            "deleted by write",
            "edited by First admin key",
            "created by write");
  }

  @Test
  void aRestoreFailsOnceTheCodeOrIdIsTakenTheHostBlockedOrTheTimeOver() {
    List<String> codes =
        List.of(
            app.link(URL, "code", "taken"),
            app.link(URL, "externalId", "1"),
            app.link("https://bad.example/"),
            app.link(URL));
    codes.forEach(code -> app.api("DELETE", "/links/" + code).expect(204));
    app.link(URL, "code", "taken");
    app.link(URL, "externalId", "1");
    app.api("POST", "/blocks", "host", "bad.example").expect(201);
    assertThat(
            codes.stream()
                .limit(3)
                .map(
                    code ->
                        app.api("POST", "/links/" + code + "/restore")
                            .text("type")
                            .replaceFirst(".*:", "")))
        .containsExactly("code-taken", "external-id-taken", "host-not-allowed");
    service.clock.advance(Duration.ofDays(30));
    app.api("POST", "/links/" + codes.get(3) + "/restore").expect(404);
  }

  @Test
  void aRestoredLinkHasItsExternalIdAndCampaignBack() {
    String code = app.link(URL, "campaign", "spring", "externalId", "1");
    app.api("DELETE", "/links/" + code).expect(204);
    app.api("POST", "/links/" + code + "/restore").expect(200);
    assertThat(app.listed("campaign=spring"))
        .containsExactly(
            app.create("url", URL, "campaign", "spring", "externalId", "1")
                .expect(200)
                .text("code"));
  }

  @Test
  void aSecretRevisionIsNeitherShownToOtherKeysNorRestoredByThem() {
    Reply made = app.create("url", URL + "/secret", "code", "sale", "maxVisits", 1);
    app.api("PATCH", "/links/sale", "url", URL, "maxVisits", null).expect(200);
    Instance editor = service.withKey("editor");
    assertThat(editor.api("GET", "/links/sale/history").expect(200).body())
        .contains(URL)
        .doesNotContain("/secret");
    editor.api("POST", "/links/sale/restore", "revision", made.json().get("revision")).expect(404);
  }

  @Test
  void historyEndsWhenItsLinkDoes() {
    String link = "/links/" + app.link(URL, "type", "permanent");
    app.api("PATCH", link, "title", "T").expect(200);
    app.api("DELETE", link).expect(204);
    service.countClicks();
    assertThat(service.items())
        .filteredOn(item -> item.text("pk").matches("(link|history)#.*"))
        .hasSize(3)
        .extracting(item -> item.number("purgeAt"))
        .containsOnly(service.clock.instant().plus(Duration.ofDays(30)).getEpochSecond());
  }
}
