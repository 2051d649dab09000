package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.text.Values;
import dev.linklet.rig.Cli;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SortedListTest extends CliTest {
  @Test
  void aSortedListSearchesAllLinksAndTellsTheirNumber() throws IOException {
    app.links(4, n -> Map.of("url", URL, "code", "c" + n, "title", "Müller", "clicks", n % 3));
    app.link(URL, "clicks", 99);
    service.countClicks();

    Cli run = cli("list", "-q", "muller", "--sort", "clicks", "--limit", 1, "--json").expect(0);

    assertThat(run.json().findValuesAsText("code")).containsExactly("c2");
    assertThat(run.err()).contains("1 of 4 links");
    assertThat(cli("list", "--sort", "expiresAt", "--order", "desc").expect(0).out())
        .containsIgnoringCase("expires");
    assertThat(cli("list", "--sort", "colour").expect(1).err())
        .contains("sort must be one of createdAt");
  }

  @Test
  void aUuidKeyWorksAndStaysAUuidWhenItIsRotated() throws IOException {
    JsonNode key =
        cli("keys", "create", "Extension", "--scope", "write", "--format", "uuid", "--json")
            .expect(0)
            .json();
    String first = key.get("key").asText();
    app.as(null).send("GET", "/rest/v3/tags", null, "x-api-key", first).expect(200);

    String second = cli("keys", "rotate", key.get("id").asText()).expect(0).out().strip();

    assertThat(List.of(first, second)).allMatch(Values::isId).doesNotHaveDuplicates();
    app.as(second).link(URL);
    app.as(first).api("GET", "/links").expect(401);
  }
}
