package dev.linklet.teams;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.rig.Failing;
import dev.linklet.rig.Instance;
import dev.linklet.rig.ServiceTest;
import dev.linklet.shorten.ShortenHandler;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("long")
class MovesTest extends ServiceTest {
  private static final Map<String, String> SPRING = Map.of("campaign", "spring");
  private static final Map<String, String> TO_SALES = Map.of("workspace", "sales");

  @Test
  void aLinkTakesItsClicksHistoryTagsAndExternalIdAlongAtOnce() {
    Instance sales = service.workspace("sales");
    String code = service.withKey("write").link(URL, "tags", List.of("a"), "externalId", "order-1");
    app.visit(code);
    service.countClicks();

    assertThat(
            app.api("PATCH", "/links/" + code, "workspace", "sales").expect(200).text("workspace"))
        .isEqualTo("sales");

    assertThat(List.of(clicks(app), clicks(sales))).containsExactly(0, 1);
    assertThat(List.of(sales.listed("tag=a"), sales.listed("externalId=order-1")))
        .containsOnly(List.of(code));
    assertThat(List.of(app.listed(""), app.listed("tag=a"), app.listed("externalId=order-1")))
        .containsOnly(List.of());
    assertThat(sales.api("GET", "/search").json().findValuesAsText("code")).containsExactly(code);
    JsonNode history = sales.api("GET", "/links/" + code + "/history").json();
    assertThat(history.findValuesAsText("workspace")).containsExactly("sales", "sales");
    assertThat(history.findValuesAsText("byName")).containsExactly("First admin key", "null");
    app.create("url", URL, "externalId", "order-1").expect(201);
    app.in("sales").api("PATCH", "/links/" + code, "workspace", "default").expect(409);
  }

  @Test
  void aCampaignMovesOnlyWholeWithItsRecipeAndTheClicksOfLinksThatAreGone() {
    Instance sales = service.workspace("sales");
    app.api("PUT", "/campaigns/spring", "recipe", Map.of("url", URL)).expect(200);
    app.visit(app.link(URL, "campaign", "spring", "ttl", "1h"));
    service.countClicks();
    service.clock.advance(Duration.ofDays(31));
    service.purge();
    List<String> codes =
        app.links(3, n -> Map.of("url", URL, "campaign", "spring", "externalId", "id" + n));
    codes.forEach(app::visit);
    app.api("DELETE", "/links/" + codes.get(0)).expect(204);
    app.api("PATCH", "/links/" + codes.get(1), "workspace", "sales").expect(400);
    service.workspace("taken").link(URL, "campaign", "spring");
    app.api("POST", "/bulk", "filter", SPRING, "change", Map.of("workspace", "taken")).expect(409);

    assertThat(app.bulkTotals("filter", SPRING, "change", TO_SALES)).containsExactly(3, 3, 0);
    settle();

    app.api("GET", "/campaigns/spring").expect(404);
    JsonNode campaign = sales.api("GET", "/campaigns/spring").json();
    assertThat(campaign.at("/recipe/url").asText()).isEqualTo(URL);
    assertThat(List.of(campaign.get("clicks").asInt(), clicks(sales), clicks(app)))
        .containsExactly(4, 4, 0);
    sales.api("POST", "/links/" + codes.get(0) + "/restore").expect(200);
    assertThat(sales.listed("campaign=spring")).containsExactlyInAnyOrderElementsOf(codes);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aMoveThatIsInterruptedAndRepeatedLosesNothingAndShowsEachLinkToOneWorkspace(long seed) {
    Instance sales = service.workspace("sales");
    List<String> codes =
        app.links(
            12,
            n ->
                Map.of(
                    "url",
                    URL,
                    "campaign",
                    "spring",
                    "externalId",
                    "id" + n,
                    "tags",
                    List.of("a")));
    codes.forEach(app::visit);
    service.countClicks();

    for (int round = 0; round < 3; round++) {
      Dependencies healthy = service.dependencies();
      var dying =
          new ShortenHandler(
              Dependencies.of(
                  healthy.settings(),
                  service.clock,
                  new Failing(seed * 10 + round, 12).around(healthy.table()),
                  service.log::add));
      new Instance(event -> dying.handleRequest(event, null), app.key())
          .api("POST", "/bulk", "filter", SPRING, "change", TO_SALES);

      for (String query : List.of("", "tag=a", "campaign=spring")) {
        assertThat(Stream.concat(app.listed(query).stream(), sales.listed(query).stream()))
            .containsExactlyInAnyOrderElementsOf(codes);
      }
      assertThat(List.of(clicks(app), clicks(sales)))
          .containsExactly(app.listed("").size(), sales.listed("").size());
    }
    assertThat(app.bulkTotals("filter", SPRING, "change", TO_SALES).get(2)).isZero();
    settle();

    assertThat(sales.listed("campaign=spring")).containsExactlyInAnyOrderElementsOf(codes);
    assertThat(List.of(clicks(app), clicks(sales))).containsExactly(0, 12);
    assertThat(codes)
        .allSatisfy(
            code ->
                assertThat(sales.api("GET", "/links/" + code + "/history").json().get("revisions"))
                    .hasSize(2));
  }

  private void settle() {
    service.countClicks();
    service.clock.advance(Duration.ofMinutes(2));
    service.keepUp();
  }

  private static int clicks(Instance caller) {
    return caller
        .api("GET", "/insights?from=2030-06-01")
        .expect(200)
        .json()
        .at("/totals/clicks")
        .asInt();
  }
}
