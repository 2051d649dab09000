package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.junit.jupiter.api.Test;

class WorkbooksTest extends CliTest {
  @Test
  void aMergeFileAndResultsMirrorTheirWorkbook() throws IOException {
    Path list =
        workbook(
            sheet -> {
              List<String> header = List.of("Phone", "Born", "Sum", "Note");
              header.forEach(name -> sheet.value(0, header.indexOf(name), name));
              sheet.value(1, 0, 447700900001L);
              sheet.value(1, 1, LocalDate.of(1990, 3, 4));
              sheet.style(1, 1).format("dd/mm/yyyy").set();
              sheet.value(1, 2, 12.5);
              sheet.value(1, 3, "=1+1");
            });
    Path merge = folder.resolve("merge.xlsx");
    Path results = folder.resolve("results");

    cli(
            "campaign",
            "create",
            "spring",
            list,
            "--id",
            "Phone",
            "--url",
            URL + "/{Born}",
            "--out",
            merge)
        .expect(0);
    cli("campaign", "results", "spring", "--list", merge, "--out", results).expect(0);

    JsonNode link = links().get(0);
    assertThat(link.get("url").asText()).isEqualTo(URL + "/1990-03-04");
    List<String> own =
        List.of("STRING 447700900001", "NUMBER 32936.0 yyyy-mm-dd", "NUMBER 12.5", "STRING =1+1");
    assertThat(secondRow(merge))
        .startsWith(own.toArray(String[]::new))
        .endsWith("STRING " + link.get("shortUrl").asText());
    assertThat(secondRow(results))
        .startsWith(own.toArray(String[]::new))
        .endsWith("STRING active", "NUMBER 0");

    cli("campaign", "create", "spring", list, "--out", folder.resolve("merge.csv")).expect(0);
    assertThat(Files.readString(folder.resolve("merge.csv")))
        .startsWith(
            "\uFEFFPhone,Born,Sum,Note,shortUrl,error\r\n"
                + "447700900001,1990-03-04,12.5,'=1+1,https://");
  }

  @Test
  void anExportAsAWorkbookIsImportedWhole() throws Exception {
    app.link(
        URL,
        "code",
        "007",
        "title",
        "=A1 _x0041_ ü\"",
        "tags",
        List.of("a", "b"),
        "expiresAt",
        "2030-07-01T00:00:00Z",
        "maxVisits",
        3,
        "rules",
        List.of(Map.of("percent", 5, "url", URL + "/b")));
    List<String> kept =
        List.of("code", "url", "title", "tags", "createdAt", "expiresAt", "maxVisits", "rules");
    JsonNode before = ((ObjectNode) links().get(0)).retain(kept);
    Path export = folder.resolve("links.xlsx");
    cli("export", export).expect(0);

    restartWith();
    cli("import", export).expect(0);

    assertThat(((ObjectNode) links().get(0)).retain(kept)).isEqualTo(before);
    assertThat(Files.getPosixFilePermissions(export)).hasSize(2);
  }

  @Test
  void anImportTakesADateCellAsItsWholeDayAndAListWithNoHeader() throws IOException {
    cli(
            "import",
            workbook(
                sheet -> {
                  sheet.value(0, 0, "url");
                  sheet.value(0, 1, "expiresAt");
                  sheet.value(1, 0, URL + "/dated");
                  sheet.value(1, 1, LocalDate.of(2031, 3, 4));
                  sheet.style(1, 1).format("m/d/yy").set();
                }))
        .expect(0);
    assertThat(links().get(0).get("expiresAt").asText()).isEqualTo("2031-03-05T00:00:00Z");

    assertThat(
            cli(
                    "import",
                    workbook(
                        sheet ->
                            List.of(1, 3).forEach(row -> sheet.value(row, 0, URL + "/" + row))))
                .expect(0)
                .out())
        .contains("Imported 2,");
  }

  private Path workbook(Consumer<Worksheet> fill) throws IOException {
    Path file = file("");
    try (OutputStream out = Files.newOutputStream(file);
        var workbook = new Workbook(out, "Test", null)) {
      fill.accept(workbook.newWorksheet("People"));
    }
    return file;
  }

  /** Each cell's type, its value and any format. */
  private static List<String> secondRow(Path file) throws IOException {
    try (var workbook = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, false))) {
      return workbook.getFirstSheet().read().get(1).stream()
          .filter(Objects::nonNull)
          .map(
              cell ->
                  (cell.getType()
                          + " "
                          + cell.getRawValue()
                          + " "
                          + Objects.toString(cell.getDataFormatString(), ""))
                      .strip())
          .toList();
    }
  }
}
