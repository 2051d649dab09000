package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeldCodesTest extends ServiceTest {
  private static final String OTHER = "https://other.example/";

  @Test
  void aDeletedLinksCodeIsNotForAnotherKeyOrAnAnonymousCaller() throws Exception {
    restartWith("ANONYMOUS=true");
    Instance owner = service.withKey("write");
    owner.link(URL, "code", "poster");
    owner.api("DELETE", "/links/poster").expect(204);

    Instance other = service.withKey("write");
    other.create("url", OTHER, "code", "poster").expect(409);
    other.create("url", OTHER, "code", "poster", "externalId", "a").expect(409);
    app.as(null).create("url", OTHER, "code", "poster").expect(409);
    assertThat(
            other
                .api(
                    "POST",
                    "/batch",
                    "dryRun",
                    true,
                    "links",
                    List.of(Map.of("url", OTHER, "code", "poster")))
                .json()
                .at("/results/0/status")
                .asInt())
        .isEqualTo(409);
    owner.api("POST", "/links/poster/restore").expect(200);
    assertThat(app.visit("poster").location()).isEqualTo(URL);
  }

  @Test
  void itsOwnerAnEditorAndAnAdminCanTakeIt() {
    Instance owner = service.withKey("write");
    for (Instance taker : List.of(owner, service.withKey("editor"), app)) {
      String code = owner.link(URL);
      owner.api("DELETE", "/links/" + code).expect(204);
      taker.link(OTHER, "code", code);
    }
  }

  @Test
  void aChosenOrPermanentCodeOutlastsItsLinkWithNoTargetUntilItIsErased() {
    Instance owner = service.withKey("write");
    String expired = owner.link(URL, "code", "poster", "ttl", "1h");
    String permanent = owner.link(URL, "type", "permanent");
    String ordinary = owner.link(URL);
    Stream.of(permanent, ordinary)
        .forEach(code -> owner.api("DELETE", "/links/" + code).expect(204));
    service.countClicks();
    service.clock.advance(Duration.ofDays(800));
    service.purge();
    assertThat(service.items()).asString().doesNotContain(URL);

    Instance other = service.withKey("write");
    other.link(OTHER, "code", ordinary);
    for (String code : List.of(expired, permanent)) {
      other.create("url", OTHER, "code", code).expect(409);
    }
    owner.link(URL, "code", expired);
    app.api("DELETE", "/links/" + permanent + "?erase=true").expect(204);
    other.link(OTHER, "code", permanent);
  }

  @Test
  void aCodeGoesAlongWhenItsLinkIsHandedOver() {
    Instance first = service.withKey("write");
    Instance second = service.withKey("write");
    first.link(URL, "code", "poster", "ttl", "1h");
    app.api(
            "PATCH",
            "/links/poster",
            "owner",
            second.api("GET", "/me").json().at("/key/id").asText())
        .expect(200);
    service.clock.advance(Duration.ofDays(40));
    service.purge();
    first.create("url", OTHER, "code", "poster").expect(409);
    second.link(OTHER, "code", "poster");
  }

  @ParameterizedTest
  @ValueSource(strings = {"random", "counter", "hash"})
  void noGeneratedCodeIsAHeldOne(String strategy) throws Exception {
    restartWith("CODE_STRATEGY=" + strategy, "CODE_ALPHABET=ab", "CODE_LENGTH=1", "MAX_RETRIES=40");
    app.link(URL, "code", "a", "ttl", "1h");
    service.clock.advance(Duration.ofDays(40));
    service.purge();
    assertThat(app.link(OTHER)).isEqualTo("b");
    app.api("DELETE", "/links/b").expect(204);
    app.create("url", OTHER).expect(503);
  }

  @Test
  void aRetakenCodesHistoryGoesOnWithTheEarlierLinksEachUnderItsOwnRule() {
    Instance owner = service.withKey("write");
    Instance editor = service.withKey("editor");
    owner.link(URL + "/open", "code", "poster");
    owner.api("DELETE", "/links/poster").expect(204);
    owner.link(URL + "/secret", "code", "poster", "type", "once");
    owner.api("DELETE", "/links/poster").expect(204);
    editor.link(URL + "/now", "code", "poster");

    for (int limit : new int[] {1, 2, 30}) {
      assertThat(history(owner, limit))
          .containsExactly(
              "created now", "deleted secret", "created secret", "deleted open", "created open");
      assertThat(history(editor, limit))
          .containsExactly("created now", "deleted open", "created open");
    }
    service.clock.advance(Duration.ofDays(31));
    assertThat(history(owner, 30)).containsExactly("created now");
  }

  @Test
  void anEarlierLinkIsErasedByItsIdOrWithItsCode() {
    var ids = new ArrayList<String>();
    for (String name : List.of("first", "second")) {
      ids.add(
          app.create("url", URL + "/" + name, "code", "poster", "externalId", name)
              .expect(201)
              .text("id"));
      app.visit("poster").expect(302);
      app.api("DELETE", "/links/poster").expect(204);
    }
    app.link(URL + "/third", "code", "poster");
    service.countClicks();

    app.api("DELETE", "/links/poster?erase=true&id=" + UUID.randomUUID()).expect(404);
    app.api("DELETE", "/links/poster?id=" + ids.get(1)).expect(400);
    app.api("DELETE", "/links/poster?erase=true&id=" + ids.get(1)).expect(204);
    assertThat(service.items().toString()).contains(URL + "/first").doesNotContain("second");
    assertThat(app.visit("poster").location()).isEqualTo(URL + "/third");

    app.api("DELETE", "/links/poster?erase=true").expect(204);
    service.countClicks();
    assertThat(service.items().toString()).doesNotContain("example.com/");
  }

  private static List<String> history(Instance caller, int limit) {
    var revisions = new ArrayList<String>();
    String next = "";
    while (next != null) {
      Reply page =
          caller.api("GET", "/links/poster/history?limit=" + limit + "&cursor=" + next).expect(200);
      page.json()
          .get("revisions")
          .forEach(
              revision ->
                  revisions.add(
                      revision.get("action").asText()
                          + " "
                          + revision.at("/link/url").asText().replaceFirst(".*/", "")));
      next = page.text("next");
    }
    return revisions;
  }
}
