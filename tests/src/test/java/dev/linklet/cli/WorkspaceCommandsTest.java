package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Cli;
import dev.linklet.rig.Instance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorkspaceCommandsTest extends CliTest {
  @Test
  void anAdminSetsUpATeamMovesACampaignAndRemovesALeaver() throws IOException {
    app.links(2, n -> Map.of("url", URL, "campaign", "spring", "externalId", "id" + n));
    cli("workspaces", "create", "sales", "--title", "Sales", "--group", "sellers=editor").expect(0);
    String ada =
        cli(
                "--workspace",
                "sales",
                "members",
                "add",
                "ada@example.com",
                "--role",
                "write",
                "--json")
            .expect(0)
            .json()
            .get("id")
            .asText();
    cli("members", "add", "bo@example.com", "--role", "write", "--workspace", "sales").expect(0);

    assertThat(
            cli("move", "--campaign", "spring", "--to", "sales", "--set-owner", ada, "--yes")
                .expect(0)
                .out())
        .contains("Moved 2 of 2");
    cli(
            "--workspace",
            "sales",
            "members",
            "remove",
            "ada@example.com",
            "--hand-over",
            "bo@example.com")
        .expect(0);

    assertThat(cli("list", "--workspace", "sales", "--json").json().findValuesAsText("ownerName"))
        .containsExactly("bo@example.com", "bo@example.com");
    assertThat(cli("audit", "--workspace", "sales").out())
        .contains("member-removed", "links-moved-in");
    assertThat(cli("whoami", "--workspace", "sales").out()).contains("admin in sales");
    assertThat(cli("list", "--workspace", "missing").expect(1).err())
        .contains("missing names no workspace");
    assertThat(cli("--workspace", "", "list").expect(1).err()).contains("--workspace");
    assertThat(cli("blocks", "add", "example.com", "--disable-links").expect(0).out())
        .contains("disabled now: 2");
  }

  @Test
  void aBackupBringsBackEveryWorkspaceAndNamesWhatItCannot() throws Exception {
    restartWith("DOMAINS=go.example.com");
    Instance sales = service.workspace("sales");
    String earlier = sales.link(URL, "campaign", "spring");
    app.api("PATCH", "/workspaces/sales", "title", "SALES", "domains", List.of("go.example.com"))
        .expect(200);
    sales.api("PUT", "/campaigns/spring", "recipe", Map.of("url", URL)).expect(200);
    sales.api("POST", "/members", "email", "ada@example.com", "role", "editor").expect(201);
    String own = app.link(URL);
    app.api("POST", "/blocks", "host", "example.com").expect(201);
    Path backup = folder.resolve("backup.jsonl");
    assertThat(cli("export", backup).expect(0).err()).contains("Exported 2 links");
    assertThat(Files.readAllLines(backup)).hasSize(2);

    restartWith("DOMAINS=go.example.com");
    Cli imported = cli("import", backup).expect(0);

    assertThat(imported.out() + imported.err())
        .contains("Imported 2, 0 already there", "keys in sales: 1");
    assertThat(List.of(app.listed(""), app.in("sales").listed("")))
        .containsExactly(List.of(own), List.of(earlier));
    assertThat(app.api("GET", "/workspaces").body()).contains("SALES", "go.example.com");
    assertThat(app.in("sales").api("GET", "/members").body()).contains("ada@example.com");
    assertThat(app.in("sales").api("GET", "/campaigns/spring").json().at("/recipe/url").asText())
        .isEqualTo(URL);
    assertThat(app.api("GET", "/blocks").body()).contains("example.com");

    restartWith();
    assertThat(cliAs(service.workspace("sales").key(), "import", backup).expect(0).err())
        .contains("Left out: default");
    assertThat(List.of(app.listed(""), app.in("sales").listed("")))
        .containsExactly(List.of(), List.of(earlier));
  }
}
