package dev.linklet.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.local.LocalService;
import dev.linklet.local.server.Dynalite;
import dev.linklet.platform.table.dynamo.DynamoTable;
import dev.linklet.recover.RecoverCommand;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** A service in memory, and an earlier copy of its table in a data folder. */
class RecoveryTest extends ServiceTest {
  private static final String RUINED = "https://example.com/ruined";

  @TempDir Path copy;

  private void takeCopy() {
    try (Dynalite server = Dynalite.start(copy);
        DynamoDbClient client = Dynalite.client(server.endpoint())) {
      Dynalite.ensureTable(client, DynamoTable.definition(LocalService.TABLE));
      new DynamoTable(client, LocalService.TABLE).putAll(service.items());
    }
    service.clock.advance(Duration.ofMinutes(1));
  }

  private Cli recover(String... arguments) throws IOException {
    var out = new StringWriter();
    var err = new StringWriter();
    int status =
        RecoverCommand.run(
            Map.of("LINKLET_URL", service.serve(), "LINKLET_API_KEY", Service.ADMIN_KEY),
            out,
            err,
            Stream.concat(Stream.of("--from-data", copy.toString()), Stream.of(arguments))
                .toArray(String[]::new));
    return new Cli(status, out.toString(), err.toString());
  }

  @Test
  void aThousandLinksThatABulkChangeRuinedComeBackWithTheirClicks() throws Exception {
    List<String> codes =
        app.links(1000, n -> Map.of("url", URL + "?t=" + n, "tags", List.of("spring")));
    String other = app.link(URL);
    takeCopy();
    app.visit(codes.get(7), "user-agent", Instance.BROWSER);
    app.bulkTotals(
        "filter", Map.of("tag", "spring"), "change", Map.of("url", RUINED, "tags", List.of()));
    app.api("PATCH", "/links/" + other, "url", RUINED).expect(200);

    assertThat(recover("--tag", "spring", "--dry-run").expect(0).out())
        .isEqualToIgnoringNewLines("Would be recovered: 1000");
    assertThat(app.listed("tag=spring")).isEmpty();
    assertThat(recover("--tag", "spring").expect(0).out())
        .isEqualToIgnoringNewLines("Recovered: 1000");

    assertThat(app.listed("tag=spring&limit=1000")).hasSize(1000);
    assertThat(app.visit(codes.get(7), "user-agent", Instance.BROWSER).location())
        .isEqualTo(URL + "?t=7");
    assertThat(app.visit(other).location()).isEqualTo(RUINED);
    assertThat(
            app.api("GET", "/links/" + codes.get(7) + "/history").json().findValuesAsText("action"))
        .containsExactly("restored", "edited", "created");
    service.countClicks();
    assertThat(app.api("GET", "/links/" + codes.get(7)).json().get("clicks").asInt()).isEqualTo(2);
  }

  @Test
  void nothingThatWasClosedSinceOpensAgainUnlessItIsNamed() throws Exception {
    Instance leaver = service.withKey("write");
    String spent = leaver.link(URL, "type", "once");
    List.of("disabled", "erased", "protected", "limited", "deleted")
        .forEach(code -> app.link(URL, "code", code));
    app.link(URL, "code", "rekeyed", "passwordHash", SESAME_HASH);
    app.link("https://bad.example/", "code", "blocked");
    Instance sales = service.workspace("sales");
    sales.link(URL, "code", "theirs");
    takeCopy();

    app.visit(spent).expect(302);
    app.api("PATCH", "/links/" + spent, "title", "Changed").expect(200);
    app.api("PATCH", "/links/disabled", "disabled", true).expect(200);
    app.api("DELETE", "/links/erased?erase=true").expect(204);
    app.api("PATCH", "/links/protected", "password", "new").expect(200);
    app.api("PATCH", "/links/rekeyed", "password", "new").expect(200);
    app.api("PATCH", "/links/limited", "maxVisits", 1).expect(200);
    app.api("DELETE", "/links/deleted").expect(204);
    app.api("PATCH", "/links/blocked", "url", URL).expect(200);
    app.api("POST", "/blocks", "host", "bad.example").expect(201);
    app.api("DELETE", "/keys/" + leaver.api("GET", "/me").json().at("/key/id").asText())
        .expect(204);
    sales.api("PATCH", "/links/theirs", "url", RUINED).expect(200);

    Cli run = recover().expect(1);
    assertThat(run.out())
        .contains("Recovered: 2", "--code: 5", "left so: 1", "Refused by the service: 1");
    assertThat(run.err())
        .contains("rekeyed: has a new password", "blocked: url points at bad.example");
    assertThat(
            Stream.of(spent, "disabled", "erased", "deleted", "protected")
                .map(code -> app.visit(code).status()))
        .containsExactly(410, 410, 404, 404, 200);
    assertThat(Stream.of("blocked", "theirs").map(code -> app.visit(code).location()))
        .containsOnly(URL);
    leaver.api("GET", "/links").expect(401);

    recover(
            "--code",
            "disabled",
            "--code",
            "deleted",
            "--code",
            "protected",
            "--code",
            "erased",
            "--code",
            spent)
        .expect(0);
    assertThat(
            Stream.of(spent, "disabled", "erased", "deleted", "protected")
                .map(code -> app.visit(code).status()))
        .containsExactly(410, 302, 404, 302, 302);
  }

  @Test
  void aFolderThatHoldsNoTableIsNamed() throws Exception {
    assertThat(recover().expect(1).err()).contains(copy + " is not a data folder");
  }
}
