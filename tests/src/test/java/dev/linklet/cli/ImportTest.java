package dev.linklet.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.text.Resources;
import dev.linklet.rig.Cli;
import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.ServerStorage;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest extends CliTest {
  private static final String TODAY = "2030-06-01T12:00:00Z";

  static Stream<Arguments> samples() {
    return Stream.of(
        Arguments.of(
            "shlink",
            List.of(
                "spring https://example.com/sale?a=1&b=2 Sale, spring [\"promo\",\"2026\"]"
                    + " 2026-01-31T08:30:00Z")),
        Arguments.of(
            "dub",
            List.of(
                "docs https://example.com/docs#intro null [\"help\",\"web\"]"
                    + " 2026-01-31T08:30:00Z")),
        Arguments.of(
            "bitly",
            List.of(
                "3xYz https://example.com/launch Launch [] 2025-12-31T22:30:00Z",
                "launch https://example.com/launch Launch [] 2025-12-31T22:30:00Z")),
        Arguments.of(
            "yourls-plugin", List.of("menu https://example.com/menu.pdf null [] " + TODAY)),
        Arguments.of(
            "yourls-table", List.of("jobs https://example.com/jobs Jobs [] 2025-06-01T12:00:00Z")),
        Arguments.of(
            "spreadsheet",
            List.of(
                "cafe https://example.com/caf%C3%A9 Café [] " + TODAY,
                "generated https://example.com/b No code [] " + TODAY)));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aSampleGivesItsLinksHoweverItIsSaved(String name, List<String> expected) throws Exception {
    String sample = Resources.read("/imports/" + name + ".csv");
    boolean hasBadRow = name.equals("spreadsheet");
    for (String text : resaved(sample, hasBadRow ? ';' : ',')) {
      restartWith("CODE_PREFIX=generated");
      Cli run = cli("import", file(text)).expect(hasBadRow ? 1 : 0);
      assertThat(run.err()).contains("imported as permanent");
      if (hasBadRow && text.equals(sample)) {
        assertThat(run.err()).contains("line 6: url");
      }
      assertThat(links())
          .as(text)
          .allMatch(link -> link.get("type").asText().equals("permanent"))
          .extracting(
              link ->
                  String.join(
                      " ",
                      link.get("code").asText().replaceFirst("(generated).*", "$1"),
                      link.get("url").asText(),
                      link.get("title").asText(),
                      link.get("tags").toString(),
                      link.get("createdAt").asText()))
          .containsExactlyInAnyOrderElementsOf(expected);
      assertThat(service.items().toString()).doesNotContain("192.0.2.1");
    }
  }

  private static List<String> resaved(String sample, char separator) throws IOException {
    String text = sample.replace("\uFEFF", "").replace("\r", "");
    List<CSVRecord> records =
        CSVParser.parse(text, CSVFormat.DEFAULT.builder().setDelimiter(separator).get())
            .getRecords();
    String header =
        text.lines().filter(line -> line.matches("(?i).*(url|target).*")).findFirst().orElseThrow();
    var forms =
        new ArrayList<>(
            List.of(
                sample,
                "\uFEFF" + text.replace("\n", "\r\n"),
                text.replace(header, header.toUpperCase(Locale.ROOT)),
                "Our \"links\", 2026\n\n" + text.replace("\n", "\n\n")));
    for (char other : (separator == ',' ? ";\t" : ",\t").toCharArray()) {
      CSVFormat format = CSVFormat.DEFAULT.builder().setDelimiter(other).get();
      forms.add(
          records.stream()
              .map(record -> format.format(record.stream().toArray()))
              .collect(joining("\n")));
    }
    return forms;
  }

  @Test
  void aSecondRunAfterAnInterruptionMakesNoDuplicates() throws Exception {
    var servers = new ServerStorage();
    restartOn(servers);
    Path list =
        file(
            "My list\n"
                + IntStream.range(0, 250)
                    .mapToObj(n -> URL + n / 2 + (n < 2 ? "?a=1,2" : ""))
                    .collect(joining("\n")));
    String key = service.withKey("write").key();
    cliAs(key, "import", file(Files.readString(list).lines().limit(131).collect(joining("\n"))))
        .expect(0);
    servers.dynamo.failOnce(DynamoProxy.Call::isWrite, Fault.LOSE_REPLY);
    assertThat(cliAs(key, "import", list, "--json").expect(0).out())
        .contains("\"imported\":120,\"present\":130");
    assertThat(links())
        .hasSize(250)
        .filteredOn(link -> link.get("url").asText().equals(URL + "0?a=1,2"))
        .hasSize(2);
  }

  @Test
  void aTakenCodeIsNeverOverwrittenAndTheMergeFileSaysSo() throws IOException {
    app.link(URL, "code", "taken");
    app.link("https://bücher.example/é", "code", "same");
    Path sheet =
        file(
            """
            Name,URL,Code,Title
            A,https://a.example/,taken,"two
            lines"
            =B,https://bücher.example/é,same
            C,https://c.example/,new,x,y
            D,https://d.example/,new
            E,https://e.example/,new
            """);
    Path merge = folder.resolve("merge.csv");

    Cli dry = cli("import", sheet, "--dry-run").expect(1);
    assertThat(links()).hasSize(2);
    Cli real = cli("import", sheet, "--out", merge).expect(1);
    assertThat(real.err())
        .contains(
            "line 2: code taken is taken",
            "line 5: The row has more cells",
            "line 7: code new is taken")
        .startsWith(dry.err());
    assertThat(List.of(dry.out(), real.out()))
        .allMatch(summary -> summary.contains(" 1, 1 already there, 3 failed"));
    assertThat(app.visit("taken").location()).isEqualTo(URL);
    assertThat(Files.readAllLines(merge))
        .contains(
            "Name,URL,Code,Title,shortUrl,error",
            "'=B,https://bücher.example/é,same,," + Service.BASE_URL + "/same,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "2026-01-31=2026-01-31T00:00:00Z",
        "2026/1/31 9:05=2026-01-31T09:05:00Z",
        "01.02.2026=2026-02-01T00:00:00Z",
        "31/01/2026=2026-01-31T00:00:00Z",
        "1/31/2026 12:30 AM=2026-01-31T00:30:00Z",
        "Jan 31, 2026, 1:00 pm=2026-01-31T13:00:00Z",
        "31-Jan-2026=2026-01-31T00:00:00Z",
        "2026-01-31 09:00:00.5 -0130=2026-01-31T10:30:00.500Z",
        "1769817600=2026-01-31T00:00:00Z"
      })
  void commonDateFormatsAreRead(String written, String time) throws IOException {
    cli("import", file("url;created\n" + URL + ";" + written)).expect(0);
    assertThat(links())
        .singleElement()
        .extracting(link -> link.get("createdAt").asText())
        .isEqualTo(time);
  }

  @Test
  void numbersAreReadAsSpreadsheetsWriteThemUnlessAmbiguous() throws IOException {
    Path sheet =
        file(
            Stream.of("1200,0", "1 200", "1.2E+3", "1.200")
                .map(limit -> URL + ";" + limit)
                .collect(joining("\n", "url;max visits\n", "")));
    assertThat(cli("import", sheet).expect(1).err()).contains("line 5: maxVisits \"1.200\"");
    assertThat(links())
        .extracting(link -> link.get("maxVisits").asInt())
        .containsExactly(1200, 1200, 1200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"url\n%s", "url;\n%s;", "URL,\n\"%s\",", "\"%s\""})
  void aSingleColumnKeepsItsUrlsWhole(String layout) throws IOException {
    cli("import", file(layout.formatted(URL + "?a=1, 2"))).expect(0);
    assertThat(links())
        .extracting(link -> link.get("url").asText())
        .containsExactly(URL + "?a=1,%202");
  }

  @Test
  void anAmbiguousDateIsReportedUntilItsOrderIsGiven() throws IOException {
    Path sheet = file("url,created\n" + URL + ",01/02/2026");
    assertThat(cli("import", sheet).expect(1).err())
        .contains("line 2", "01/02/2026", "--date-order");
    cli("import", sheet, "--date-order", "mdy").expect(0);
    assertThat(links().get(0).get("createdAt").asText()).startsWith("2026-01-02");
  }

  @Test
  void aFileThatCannotBeReadIsRefusedBeforeAnyLinkIsMade() throws IOException {
    String good = "url,title\n" + (URL + ",Fine\n").repeat(300);
    Path latin1 =
        Files.writeString(
            folder.resolve("latin1"), good + URL + ",Café", Charset.forName("windows-1252"));
    assertThat(cli("import", latin1).expect(1).err()).contains("not UTF-8");
    assertThat(cli("import", file(good + URL + ",\"open\n" + URL)).expect(1).err())
        .contains("Line 302 has a quote");
    assertThat(cli("import", file(URL + ",a\n" + URL + ",link")).expect(1).err())
        .contains("no header");
    assertThat(cli("import", file("{\"url\":" + "[".repeat(5000))).expect(1).err())
        .contains("line 1")
        .doesNotContain("Constraints");
    assertThat(cli("import", file("")).expect(1).err()).contains("has no links");
    assertThat(links()).isEmpty();
  }
}
