package dev.linklet.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TeamTest extends ServiceTest {

  @Test
  void aRefusalNamesEverybodyWhoMay() {
    Instance other = service.withKey("write");
    assertThat(other.api("DELETE", "/links/" + app.link(URL)).expect(403).text("detail"))
        .contains("editor");
    assertThat(
            other
                .api("DELETE", "/links/" + app.link(URL, "type", "once"))
                .expect(403)
                .text("detail"))
        .doesNotContain("editor");
  }

  @Test
  void aRotatedKeyKeepsItsIdAndItsOldSecretOnlyForTheGracePeriod() {
    Instance old = service.withKey("write");
    Reply link = old.create("url", URL);
    String rotate = "/keys/" + link.text("owner") + "/rotate";
    Instance fresh =
        service.second.as(old.api("POST", rotate, "grace", "1h").expect(200).text("key"));
    fresh.api("PATCH", "/links/" + link.text("code"), "title", "T").expect(200);
    old.api("GET", "/links").expect(200);
    old.api("POST", rotate).expect(401);
    service.clock.advance(Duration.ofHours(1));
    old.api("GET", "/links").expect(401);
  }

  @Test
  void aRevokedAdminKeyCanMakeNoKeyEvenWhereItIsRemembered() {
    Reply key = app.api("POST", "/keys", "name", "Leaked", "scope", "admin");
    Instance elsewhere = service.second.as(key.text("key"));
    elsewhere.api("GET", "/links").expect(200);
    app.api("DELETE", "/keys/" + key.text("id")).expect(204);
    elsewhere.api("POST", "/keys", "name", "Back door", "scope", "admin").expect(401);
  }

  @Test
  void aRevokedKeysLinksKeepItsNameAndCanBeHandedOver() {
    String leaver = service.withKey("write").create("url", URL, "code", "poster").text("owner");
    app.api("DELETE", "/keys/" + leaver).expect(204);
    assertThat(app.api("GET", "/keys?revoked=true").body()).contains(leaver, "revokedAt");
    assertThat(service.second.api("GET", "/links/poster").text("ownerName")).isEqualTo("write");
    Reply heir = app.api("POST", "/keys", "name", "Heir", "scope", "write");
    app.api(
            "POST",
            "/bulk",
            "filter",
            Map.of("owner", leaver),
            "change",
            Map.of("owner", heir.text("id")))
        .expect(200);
    assertThat(
            app.as(heir.text("key")).api("PATCH", "/links/poster", "title", "T").text("ownerName"))
        .isEqualTo("Heir");
    assertThat(app.api("PATCH", "/links/poster", "owner", leaver).expect(400).text("field"))
        .isEqualTo("owner");
  }
}
