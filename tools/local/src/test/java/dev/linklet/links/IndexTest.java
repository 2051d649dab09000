package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.clicks.LogBatches;
import dev.linklet.platform.table.Item;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IndexTest extends ServiceTest {

  @Test
  void entriesFollowTheirLinksLifeAndEndWithIt() {
    String code =
        app.link(
            URL, "campaign", "spring", "externalId", "1", "tags", List.of("a", "b"), "ttl", "1d");
    app.api("PATCH", "/links/" + code, "tags", List.of("b", "c"), "ttl", "9d").expect(200);
    assertThat(Stream.of("a", "b", "c").map(tag -> app.listed("tag=" + tag).size()))
        .containsExactly(0, 1, 1);
    assertThat(entries())
        .hasSize(3)
        .extracting(item -> item.number("purgeAt"))
        .containsOnly(service.clock.instant().plus(Duration.ofDays(39)).getEpochSecond());
    app.create("url", URL, "code", code, "tags", List.of("lost")).expect(409);
    app.api("DELETE", "/links/" + code).expect(204);
    assertThat(entries()).isEmpty();
  }

  @Test
  void tagsStoredWithoutEntriesWaitForTheirMigration() {
    app.links(30, n -> Map.of("url", URL, "tags", List.of("t" + n % 3)));
    entries().forEach(service::remove);
    service.forgetMigrations();
    assertThat(app.api("GET", "/health").expect(200).text("migration")).isEqualTo("tags");
    for (String path : List.of("/tags", "/links?tag=t1")) {
      assertThat(app.api("GET", path).expect(503).text("detail")).contains("migration tags");
    }
    assertThat(app.listed("")).hasSize(30);
    service.rowsOf(LogBatches.of(List.copyOf(service.log)));
    assertThat(entries()).isEmpty();

    service.migrate();
    service.clock.advance(Duration.ofSeconds(1));
    assertThat(app.api("GET", "/health").text("migration")).isNull();
    assertThat(app.api("GET", "/tags").body()).startsWith("{\"tags\":[\"t0\",\"t1\",\"t2\"]");
    assertThat(entries()).hasSize(30);
    assertThat(service.second.listed("tag=t1")).hasSize(10);
  }

  @Test
  void tagsAreListedOnceEachAndOnlyFromVisibleLinks() {
    app.links(120, n -> Map.of("url", URL, "tags", List.of("Big", "t" + n % 2)));
    app.link(URL, "type", "once", "tags", List.of("secret"));
    Instance reader = service.withKey("read");
    Reply first = reader.api("GET", "/tags?limit=2");
    assertThat(first.json().get("tags").toString()).isEqualTo("[\"Big\",\"t0\"]");
    assertThat(reader.api("GET", "/tags?cursor=" + first.text("next")).body())
        .isEqualTo("{\"tags\":[\"t1\"],\"next\":null}");
    assertThat(app.api("GET", "/tags").body()).contains("secret");
  }

  @Test
  void ownerAndTargetHostFilter() {
    Reply theirs = service.withKey("write").create("url", "https://Shop.example.org.:8443/x");
    app.link("https://example.org/");
    assertThat(
            Stream.of("owner=" + theirs.text("owner"), "targetHost=*.example.org").map(app::listed))
        .containsOnly(List.of(theirs.text("code")));
  }

  private List<Item> entries() {
    return service.items().stream()
        .filter(item -> item.text("pk").matches("(index|reservation)#.*"))
        .toList();
  }
}
