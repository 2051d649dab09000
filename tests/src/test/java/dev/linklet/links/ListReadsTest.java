package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.Instance;
import dev.linklet.rig.ServerTest;
import dev.linklet.rig.Service;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a list asks of DynamoDB, and what it makes of partial or late answers. */
class ListReadsTest extends ServerTest {

  @Test
  void unprocessedReadsLoseNoClickTotal() {
    for (int i = 0; i < 9; i++) {
      app.visit(app.link(URL));
    }
    service.countClicks();
    dynamo.fail(_call -> DynamoProxy.Fault.UNPROCESSED);
    assertThat(app.api("GET", "/links").json().findValuesAsText("clicks"))
        .hasSize(9)
        .containsOnly("1");
  }

  @Test
  void aLinkWorksWhileTheIndexLagsBehindIt() {
    app.api("GET", "/links").expect(200);
    String code = app.link(URL);
    dynamo.fail(_call -> DynamoProxy.Fault.STALE);
    assertThat(app.api("GET", "/links").json().get("links")).isEmpty();
    assertThat(
            app.api("GET", "/links?q=" + Service.BASE_URL + "/" + code)
                .json()
                .findValuesAsText("code"))
        .containsExactly(code);
    app.api("PATCH", "/links/" + code, "title", "T").expect(200);
    dynamo.heal();
    assertThat(app.api("GET", "/links").json().findValuesAsText("title")).containsExactly("T");
  }

  /** For the full size, run with {@code -Dindex.others=2000}. */
  @Test
  void listingACampaignOrATagReadsTheSameAmongTenTimesAsManyLinks() {
    int others = Integer.getInteger("index.others", 100);
    service.countClicks();
    app.links(
        100,
        n ->
            Map.of(
                "url", URL, "campaign", "spring", "externalId", "id" + n, "tags", List.of("Sale")));
    app.links(others, _n -> Map.of("url", URL, "tags", List.of("other")));
    app.listed("tag=sale");
    List<String> few = callsToList();
    app.links(9 * others, _n -> Map.of("url", URL));
    assertThat(callsToList()).containsExactlyInAnyOrderElementsOf(few);
  }

  /** For the full size, run with {@code -Dindex.others=2000}. */
  @Test
  void aWorkspaceListsAtTheSameCostBesideTenTimesAsManyLinksOfOthers() {
    int others = Integer.getInteger("index.others", 100);
    Instance sales = service.workspace("sales");
    sales.links(100, _n -> Map.of("url", URL));
    Supplier<List<JsonNode>> calls =
        () -> {
          dynamo.calls.clear();
          assertThat(sales.listed("limit=1000")).hasSize(100);
          return dynamo.calls.stream().map(DynamoProxy.Call::body).toList();
        };
    app.links(others, _n -> Map.of("url", URL));
    List<JsonNode> few = calls.get();

    app.links(9 * others, _n -> Map.of("url", URL));

    assertThat(calls.get()).containsExactlyInAnyOrderElementsOf(few);
    assertThat(few)
        .filteredOn(call -> call.has("IndexName"))
        .isNotEmpty()
        .allMatch(call -> call.toString().contains("\"sales~"));
  }

  private List<String> callsToList() {
    dynamo.calls.clear();
    Stream.of("campaign=spring", "tag=sale")
        .forEach(filter -> assertThat(app.listed("limit=100&" + filter)).hasSize(100));
    return dynamo.calls.stream().map(DynamoProxy.Call::operation).toList();
  }
}
