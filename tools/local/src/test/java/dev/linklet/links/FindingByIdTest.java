package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FindingByIdTest extends ServiceTest {
  @Test
  void aLinkIsOnTheFirstPageHoweverManyCameAfterIt() {
    Reply once = app.create("url", URL, "type", "once", "externalId", "ada").expect(201);
    Reply imported = app.create("url", URL, "createdAt", "2019-01-01T00:00:00.123Z").expect(201);
    service.clock.advance(Duration.ofSeconds(1));
    app.links(1200, _n -> Map.of("url", URL));

    for (Reply link : List.of(once, imported)) {
      assertThat(app.listed("id=" + link.text("id"))).containsExactly(link.text("code"));
    }
    assertThat(service.withKey("editor").listed("id=" + once.text("id"))).isEmpty();
    assertThat(service.workspace("other").listed("id=" + imported.text("id"))).isEmpty();
    app.api("GET", "/links?id=nonsense").expect(400);
  }

  @Test
  void searchesBulkChangesAndTheListOfDeletedLinksTakeItToo() {
    Reply link = app.create("url", URL).expect(201);
    app.link(URL);
    service.countClicks();

    assertThat(app.api("GET", "/search?id=" + link.text("id")).json().findValuesAsText("code"))
        .containsExactly(link.text("code"));
    assertThat(app.bulkTotals("filter", Map.of("id", link.text("id")), "delete", true))
        .containsExactly(1, 1, 0);
    assertThat(app.listed("status=deleted&id=" + link.text("id")))
        .containsExactly(link.text("code"));
  }
}
