package dev.linklet.cli.campaigns.list;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.sheet.InputFile;
import dev.linklet.cli.sheet.TextFile;
import dev.linklet.cli.sheet.workbook.WorkbookFile;
import dev.linklet.contract.campaign.UrlTemplate;
import dev.linklet.contract.json.ApiJson;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecipientListTest {
  @TempDir Path folder;

  /**
   * The console's reader is tested with the same cases. A row that begins with ! is a pattern of
   * its error.
   */
  static Stream<Named<JsonNode>> cases() throws Exception {
    return ApiJson.readResponse(Files.readString(resource("cases.json")), JsonNode.class)
        .valueStream()
        .map(each -> Named.of(each.get("name").asText(), each));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aListGivesItsRecipientsOrIsRefusedWithTheCause(JsonNode list) throws Exception {
    if (list.has("refused")) {
      assertThatThrownBy(() -> open(list).survey(null))
          .hasMessageFindingMatch(list.get("refused").asText());
      return;
    }
    RecipientList recipients = open(list);
    Survey survey = recipients.survey(null);
    var read = new ArrayList<RecipientList.Recipient>();
    recipients.forEach(read::add);

    assertThat(read)
        .zipSatisfy(
            list.get("rows").valueStream().map(JsonNode::asText).toList(),
            (recipient, expected) -> {
              if (expected.startsWith("!")) {
                assertThat(recipient.problem()).containsPattern(expected.substring(1));
              } else {
                assertThat(recipient.id() + " " + recipient.url()).isEqualTo(expected);
              }
            });
    if (list.has("rowsHash")) {
      assertThat(survey.rowsHash()).isEqualTo(list.get("rowsHash").asText());
    }
  }

  @Test
  void separateAccentsAreKeptWithANotice() throws IOException {
    Path file = Files.writeString(folder.resolve("list.csv"), "Name\nZoe\u0308");
    var list =
        new RecipientList(new TextFile(file, UTF_8), null, null, new UrlTemplate("x:{Name}"));
    var targets = new ArrayList<String>();

    assertThat(list.survey(null).notices())
        .singleElement()
        .asString()
        .contains("accents", "line 2");
    list.forEach(recipient -> targets.add(recipient.url()));
    assertThat(targets).containsExactly("x:Zoe%CC%88");
  }

  @Test
  void aWorkbookOfSeveralSheetsNeedsTheNameOfOne() {
    assertThatThrownBy(() -> new WorkbookFile(resource("two-sheets.xlsx"), null))
        .hasMessageEndingWith("has several sheets; name one with --sheet: Notes, People");
    assertThatThrownBy(() -> new WorkbookFile(resource("two-sheets.xlsx"), "Folk"))
        .hasMessageContaining("no sheet named Folk");
  }

  @Test
  void aWorkbookThatUnpacksPastTheLimitIsRefused() throws IOException {
    Path file = folder.resolve("large.xlsx");
    try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.setLevel(1);
      zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
      byte[] megabyte = new byte[1_000_000];
      for (int n = 0; n < 251; n++) {
        zip.write(megabyte);
      }
    }

    assertThatThrownBy(() -> new WorkbookFile(file, null)).hasMessageContaining("limit of 250 MB");
  }

  private RecipientList open(JsonNode list) throws Exception {
    Path path =
        list.has("file")
            ? resource(list.get("file").asText())
            : Files.writeString(
                folder.resolve("list"),
                list.get("text").asText(),
                Charset.forName(list.path("savedAs").asText("utf-8")));
    InputFile file =
        WorkbookFile.isOne(path)
            ? new WorkbookFile(path, list.path("sheet").textValue())
            : new TextFile(path, Charset.forName(list.path("encoding").asText("utf-8")));
    return new RecipientList(
        file,
        list.has("headerLine") ? list.get("headerLine").asInt() : null,
        list.path("id").textValue(),
        new UrlTemplate(list.get("url").asText()));
  }

  private static Path resource(String name) throws URISyntaxException {
    return Path.of(RecipientListTest.class.getResource("/lists/" + name).toURI());
  }
}
