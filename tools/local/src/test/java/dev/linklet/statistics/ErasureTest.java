package dev.linklet.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.contract.insights.Dimension;
import dev.linklet.rig.Instance;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an erase, and a link's becoming a secret, do to the answers and the files. */
@Tag("long")
class ErasureTest extends ServiceTest {
  private static final String MARK = "zq7mark";
  private static final String DAYS = "from=2030-06-01&to=2030-06-03";
  private static final String TARGET =
      "https://" + MARK + ".example/" + MARK + "?utm_source=" + MARK + "&utm_content=" + MARK;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anErasedLinksTextLeavesTheAnswersAtOnceAndTheFilesAtTheNextFold(boolean linkIsGone) {
    app.link(
        TARGET,
        "code",
        "poster",
        "ttl",
        "5d",
        "title",
        MARK,
        "tags",
        List.of(MARK),
        "campaign",
        "spring");
    for (int day = 0; day < 3; day++) {
      app.visit("poster").expect(302);
      service.countClicks();
      service.clock.advance(Duration.ofDays(1));
    }
    service.clock.advance(Duration.ofDays(linkIsGone ? 100 : 0));
    service.purge();
    service.fold();
    assertThat(report()).contains(TARGET);
    assertThat(everyDimension(app))
        .contains("\"utmSource\":[{\"name\":\"" + MARK, "\"code\":\"poster\"");

    app.api("DELETE", "/links/poster?erase=true").expect(204);
    assertThat(report()).doesNotContain(MARK).contains("\"clicks\":1,", "(hidden)");
    assertThat(everyDimension(app)).doesNotContain(MARK, "poster").contains("\"clicks\":3,");
    assertThat(clicksWith(app, "utmSource=" + MARK)).isZero();
    service.fold();
    assertThat(service.items()).asString().doesNotContain(MARK, "link-notes");
    assertFilesAreClean();

    service.countClicks();
    service.fold();
    assertFilesAreClean();
    assertThat(report()).doesNotContain(MARK).contains("\"clicks\":1,");
    assertThat(app.api("GET", "/campaigns/spring").body())
        .contains("\"links\":1,\"linksClicked\":1,\"clicks\":3,");
  }

  @Test
  void linesThatComeAfterTheEraseBringNothingBack() {
    app.visit(app.link(TARGET, "code", "poster", "campaign", "spring"));
    app.api("DELETE", "/links/poster?erase=true").expect(204);
    service.fold();
    service.countClicks();
    assertThat(app.api("GET", "/reports/daily").body())
        .doesNotContain(MARK)
        .contains("\"created\":1,\"clicks\":1,");
    assertThat(app.api("GET", "/campaigns/spring").body())
        .contains("\"links\":1,\"linksClicked\":1,\"clicks\":1,");
    service.fold();
    assertFilesAreClean();
  }

  @Test
  void aLinkThatBecameASecretStaysHiddenThoughItsCodeWasTakenAndNoLineCame() {
    Instance reader = service.withKey("read");
    app.visit(app.link(TARGET, "code", MARK));
    service.countClicks();
    app.api("PATCH", "/links/" + MARK, "maxVisits", 5).expect(200);
    app.api("DELETE", "/links/" + MARK).expect(204);
    app.link(URL, "code", MARK);
    service.fold();
    assertThat(service.items()).asString().doesNotContain("link-notes");
    assertThat(reader.api("GET", "/reports/daily").body())
        .doesNotContain(MARK)
        .contains("\"clicks\":1,");
    assertThat(service.textOfFiles("links/")).doesNotContain(MARK);
  }

  @Test
  void aLinkThatBecomesASecretLeavesOtherKeysAndSharesInsightsAtOnce() {
    Instance holder =
        app.as(app.api("POST", "/shares", "title", "All", "filter", Map.of()).text("token"));
    String id =
        app.create("url", TARGET, "code", MARK, "title", MARK, "tags", List.of(MARK)).text("id");
    app.visit(MARK);
    service.countClicks();
    List<Instance> others = List.of(service.withKey("editor"), holder);
    assertThat(others).allSatisfy(caller -> assertThat(everyDimension(caller)).contains(MARK, id));

    app.api("PATCH", "/links/" + MARK, "maxVisits", 5).expect(200);

    for (Instance caller : others) {
      assertThat(everyDimension(caller)).doesNotContain(MARK, id).contains("\"clicks\":1,");
      assertThat(
              List.of(
                  "link=" + id,
                  "tag=" + MARK,
                  "utmSource=" + MARK,
                  "targetHost=" + MARK + ".example"))
          .allSatisfy(filter -> assertThat(clicksWith(caller, filter)).as(filter).isZero());
    }
    assertThat(clicksWith(app, "link=" + id)).isOne();
  }

  /** The answers of both routes, of which a share's holder gets only the first. */
  private static String everyDimension(Instance caller) {
    return caller
            .api("GET", "/insights?" + DAYS + "&groupBy=" + String.join(",", Dimension.fields()))
            .expect(200)
            .body()
        + caller.api("GET", "/events?" + DAYS).body();
  }

  private static int clicksWith(Instance caller, String filter) {
    return caller
        .api("GET", "/insights?" + DAYS + "&" + filter)
        .expect(200)
        .json()
        .at("/totals/clicks")
        .asInt();
  }

  private void assertFilesAreClean() {
    assertThat(service.textOfFiles("")).doesNotContain(MARK);
    assertThat(service.query("SELECT count(sealed_url) FROM 'FILES/targets/*/*.parquet'"))
        .containsExactly("0");
  }

  private String report() {
    return app.api("GET", "/reports/daily?date=2030-06-02").expect(200).body();
  }
}
