package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Copies another Linklet through the Shlink API that it serves. */
class ImportFromLinkletTest extends CliTest {
  private static final String DOMAINS = "DOMAINS=go.example.org";

  private Service source;

  @BeforeEach
  void start() throws Exception {
    restartWith(DOMAINS);
    source = new Service(DOMAINS);
  }

  @AfterEach
  void stop() throws Exception {
    source.close();
  }

  @Test
  void linksOnSeveralPagesArriveAsTheyWere() throws IOException {
    for (int round = 0; round < 3; round++) {
      source.first.links(80, number -> Map.of("url", URL + number));
      source.clock.advance(Duration.ofSeconds(2));
    }
    source.first.link(
        URL,
        "code",
        "v2/guide",
        "domain",
        "go.example.org",
        "title",
        "Guide",
        "tags",
        List.of("docs"),
        "type",
        "permanent",
        "forwardQuery",
        true,
        "startsAt",
        "2030-07-01T00:00:00Z",
        "maxVisits",
        5);
    service.clock.advance(Duration.ofMinutes(1));

    assertThat(copy().out()).contains("Imported 241,");
    assertThat(copiedFields(app)).containsExactlyInAnyOrderElementsOf(copiedFields(source.first));
  }

  @Test
  void aClosedLinkDoesNotOpenInTheCopy() throws IOException {
    source.first.link(URL, "code", "open");
    source.first.link(URL, "code", "locked", "password", "correct horse");
    source.first.link(URL, "code", "off", "disabled", true);
    source.first.link(URL, "code", "spent", "maxVisits", 1, "direct", true);
    source.first.visit("spent", "user-agent", Instance.BROWSER).expect(302);

    copy();
    assertThat(
            Stream.of("open", "locked", "off", "spent")
                .map(code -> app.visit(code, "user-agent", Instance.BROWSER).status()))
        .containsExactly(302, 404, 404, 410);
  }

  private Cli copy() throws IOException {
    return Cli.run(
            Map.of(
                "LINKLET_URL",
                service.serve(),
                "LINKLET_API_KEY",
                Service.ADMIN_KEY,
                "SHLINK_API_KEY",
                Service.ADMIN_KEY),
            "import",
            "--from-shlink",
            source.serve())
        .expect(0);
  }

  private static List<ObjectNode> copiedFields(Instance instance) {
    return instance
        .api("GET", "/links?limit=1000")
        .json()
        .get("links")
        .valueStream()
        .map(
            link ->
                ((ObjectNode) link)
                    .retain(
                        "shortUrl",
                        "url",
                        "type",
                        "title",
                        "tags",
                        "createdAt",
                        "startsAt",
                        "expiresAt",
                        "maxVisits",
                        "forwardQuery"))
        .toList();
  }
}
