package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExportTest extends CliTest {
  @Test
  void aBackupRestoresTheSameLinksIntoAnEmptyService() throws Exception {
    app.link(
        URL + "/é?a=%2B",
        "title",
        "=Café, \"quoted\"\nline",
        "tags",
        List.of("a|b", "c"),
        "forwardQuery",
        true);
    app.link(URL, "type", "permanent", "confirm", true);
    app.link(URL, "ttl", 5, "code", "expired");
    app.link(URL, "startsAt", "2031-01-01T00:00:00Z");
    app.link(URL, "password", "open", "code", "locked");
    service.withKey("write").link(URL, "type", "once");
    app.visit(app.link(URL, "type", "once", "code", "used"));
    app.visit(app.link(URL, "maxVisits", 2, "code", "half"));
    service.clock.advance(Duration.ofDays(1));
    List<JsonNode> before = restorableLinks();
    Path backup = folder.resolve("backup.jsonl");
    cli("export", backup).expect(0);

    restartWith();
    service.clock.advance(Duration.ofDays(1));
    cli("import", backup).expect(0);
    assertThat(restorableLinks()).hasSize(8).containsExactlyInAnyOrderElementsOf(before);
    assertThat(Stream.of("expired", "used", "half", "half").map(code -> app.visit(code).status()))
        .containsExactly(410, 410, 302, 410);
    app.send("POST", "/locked", "password=open").expect(303);
  }

  @Test
  void csvIsSafeToOpenAndImportsAgainExceptForPasswordLinks() throws Exception {
    app.link(URL, "code", "-a", "title", "=1+1", "tags", List.of("@x", "y|z"), "maxVisits", 1);
    app.visit("-a");
    List<JsonNode> before = restorableLinks();
    app.link(URL, "password", "open");
    String csv = cli("export").expect(0).out();
    assertThat(csv).contains("'-a,", ",'=1+1,", "\"'@x, y|z\"").doesNotContain("pbkdf2");

    restartWith();
    assertThat(cli("import", file(csv)).expect(1).err()).contains("password is not in this file");
    assertThat(restorableLinks()).isEqualTo(before);
  }

  @Test
  void newColumnsFollowThoseOfTheFirstRelease() throws IOException {
    app.visit(app.link(URL, "campaign", "spring", "externalId", "order-7", "maxVisits", 2));
    service.countClicks();

    List<String> rows = cli("export").expect(0).out().lines().toList();

    assertThat(rows.get(0))
        .isEqualTo(
            "code,shortUrl,url,title,tags,type,status,clicks,createdAt,startsAt,expiresAt,"
                + "maxVisits,visits,hasPassword,confirm,forwardQuery,campaign,externalId,"
                + "firstClickAt,lastClickAt,lastVisitAt,updatedAt,revision,owner,domain,disabled,locked,ownerName,expiredUrl,rules,direct,card,forwardPath,redirectStatus");
    assertThat(rows.get(1))
        .matches(
            ".*,spring,order-7,(2030-06-01T12:00:00Z,){4}\\d+,admin,,false,false,First admin"
                + " key,,,false,,false,302");
  }

  @Test
  void aFailedExportLeavesThePreviousBackup() throws IOException {
    Path backup = Files.writeString(folder.resolve("backup.jsonl"), "old");
    assertThat(cliAs(service.withKey("read").key(), "export", backup).expect(1).err())
        .contains("admin");
    assertThat(backup).hasContent("old");
  }

  /** Leaves out the read-only fields that no import can set. */
  private List<JsonNode> restorableLinks() {
    List<String> readOnly = List.of("id", "revision", "updatedAt", "lastVisitAt", "ownerName");
    return links().stream().<JsonNode>map(link -> ((ObjectNode) link).without(readOnly)).toList();
  }
}
