package dev.linklet.cli.imports.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.sheet.TextFile;
import dev.linklet.contract.json.ApiJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonLinesTest {
  @TempDir Path folder;

  @Test
  void aBackupLineWithTheMostTargetsFits() throws IOException {
    String targets = "\"".repeat(32_000);
    ObjectNode link = read(ApiJson.write(Map.of("url", targets, "title", "t".repeat(512))));
    assertThat(link.get("url").asText()).isEqualTo(targets);
  }

  /** These are in backups that users hold, whatever a link shows today. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "id",
        "shortUrl",
        "status",
        "hasPassword",
        "revision",
        "updatedAt",
        "firstClickAt",
        "lastClickAt",
        "lastVisitAt",
        "ownerName"
      })
  void aReadOnlyMemberIsNotSent(String member) throws IOException {
    ObjectNode link =
        read(ApiJson.write(Map.of("url", "https://example.com/", "format", 1, member, "x")));
    assertThat(link.fieldNames()).toIterable().containsExactly("url");
  }

  private ObjectNode read(String line) throws IOException {
    var rows = new ArrayList<Row>();
    new JsonLines(new TextFile(Files.writeString(folder.resolve("backup"), line), UTF_8))
        .forEach(rows::add);
    return rows.get(0).links().get(0);
  }
}
