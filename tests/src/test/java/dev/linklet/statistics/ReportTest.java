package dev.linklet.statistics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.contract.csv.Csv;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Instance;
import dev.linklet.rig.ServerTest;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest extends ServerTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "UTC,2030-06-02,2030-06-02T00:00:00Z,24",
    "Asia/Kolkata,2030-06-02,2030-06-01T18:30:00Z,24",
    "Asia/Kathmandu,2030-06-02,2030-06-01T18:15:00Z,24",
    "Europe/Berlin,2030-10-27,2030-10-26T22:00:00Z,25",
    "America/New_York,2031-03-09,2031-03-09T05:00:00Z,23"
  })
  void aDayIsThatZonesDay(String zone, String date, Instant start, int hours) throws IOException {
    String code = app.link(URL, "type", "permanent");
    Instant end = start.plus(Duration.ofHours(hours));
    for (Instant time : List.of(start.minusMillis(1), start, end.minusMillis(1), end)) {
      service.clock.set(time.toString());
      app.visit(code);
      app.link(URL);
    }
    service.countClicks();
    assertThat(
            app.api("GET", "/links/" + code + "/stats?tz=" + zone + "&from=" + date + "&to=" + date)
                .json()
                .get("days")
                .toString())
        .isEqualTo("[{\"date\":\"" + date + "\",\"clicks\":2}]");
    JsonNode report = app.api("GET", "/reports/daily?tz=" + zone + "&date=" + date).json();
    assertThat(List.of(report.get("clicks").asInt(), report.get("created").asInt()))
        .containsOnly(2);
    assertThat(fromFiles(logFile(), "--tz", zone, "--date", date, "--json").json())
        .isEqualTo(report);
  }

  @Test
  void logFilesAndTheApiAgreeAndNothingIsScanned() throws IOException {
    var random = new Random(2);
    List<String> codes =
        IntStream.range(0, 12)
            .mapToObj(
                n ->
                    app.link("https://" + (n % 3 == 0 ? "A.example.:8443" : "b.example") + "/" + n))
            .toList();
    for (int i = 0; i < 300; i++) {
      service
          .either(i)
          .visit(
              codes.get(random.nextInt(10)),
              "user-agent",
              i % 10 == 0 ? "Twitterbot" : Instance.BROWSER);
    }
    app.api("DELETE", "/links/" + codes.get(0));
    service.countClicks();

    Path zipped = folder.resolve("again.log.gz");
    try (var out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
      out.write(
          service.log.stream()
              .map(line -> "2030-06-01T12:00:00.000Z " + line)
              .collect(joining("\r\n"))
              .getBytes(UTF_8));
    }
    JsonNode report = app.api("GET", "/reports/daily").json();
    assertThat(report.toString())
        .startsWith("{\"date\":\"2030-06-01\",\"created\":12,\"clicks\":270,")
        .contains("\"domain\":\"a.example\",\"links\":4,");
    assertThat(fromFiles(zipped, logFile(), "--json").json()).isEqualTo(report);
    assertThat(fromFiles(zipped, "--format", "csv", "--base-url", Service.BASE_URL).out().strip())
        .isEqualTo(app.api("GET", "/reports/daily?format=csv").body().strip());
    assertThat(dynamo.calls).noneMatch(call -> call.operation().equals("Scan"));
  }

  @Test
  void readsShorturlsLinesAndNamesTheBrokenOnes() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("app.log"),
            """
            2021-04-24 09:00:00.000\tINFO\t[11999]\t[-]\tgetUrl**aaa
            2021-04-25 22:31:03.306\tINFO\t[11999]\t[-]\tcreateUrl**aaa
            2021-04-25 22:31:04.000\tINFO\t[11999]\t[-]\tgetUrl**aaa
            2021-04-25 22:31:04.000\tINFO\t[11999]\t[-]\tserver started
            25.04.2021 22:31:05.000\tINFO\t[11999]\t[-]\tgetUrl**aaa
            2021-04-25 22:31:06.000\tINFO\t[11999]\t[-]\tgetUrl**aaa
            """);
    Cli report = fromFiles(file);
    assertThat(report.out())
        .startsWith("2021-04-25: 1 links made, 2 clicks")
        .containsPattern("aaa +2");
    assertThat(report.err()).contains("line 5 is skipped", "from 2021-04-24 to 2021-04-25");
    assertThat(fromFiles(file, "--log-tz", "UTC", "--tz", "Asia/Tokyo").out())
        .startsWith("2021-04-26");
  }

  @Test
  void filesWithNoEventsAreAFailureNotAnEmptyReport() throws IOException {
    assertThat(
            Cli.run(Map.of(), "report", Files.writeString(folder.resolve("notes"), "hello"))
                .expect(1)
                .err())
        .contains("has no link events");
    assertThat(Cli.run(Map.of(), "report", folder.resolve("absent")).expect(1).err())
        .contains("absent does not exist");
  }

  @Test
  void aCellThatLooksLikeAFormulaOpensAsText() {
    app.link(URL, "code", "-2-3");
    service.countClicks();
    assertThat(app.api("GET", "/reports/daily?format=csv").body()).contains(",link,'-2-3,");
    assertThat(Csv.row("=1+1", "+1", "-1", "@x", "'=x", "'tis"))
        .isEqualTo("'=1+1,+1,-1,'@x,''=x,'tis\r\n");
  }

  @ParameterizedTest
  @CsvSource({
    "tz=Mars/Olympus,tz",
    "tz=%2B05:07,tz",
    "from=01/02/2030,from",
    "to=2030-02-30,to",
    "from=2020-01-01,from",
    "from=2031-01-01,from",
    "form=2030-01-01,form"
  })
  void aBadRangeIsNamed(String query, String field) {
    assertThat(
            app.api("GET", "/links/" + app.link(URL) + "/stats?" + query).expect(400).text("field"))
        .isEqualTo(field);
  }

  @Test
  void aDayThatAZoneSkippedHasNoClicks() {
    String query = "/stats?from=2011-12-30&to=2011-12-30&tz=Pacific/Apia";
    assertThat(app.api("GET", "/links/" + app.link(URL) + query).expect(200).body())
        .startsWith("{\"clicks\":0,");
    app.api("GET", "/reports/daily?date=2011-12-30&tz=Pacific/Apia").expect(200);
  }

  private Path logFile() throws IOException {
    return Files.write(folder.resolve("events.log"), service.log);
  }

  private static Cli fromFiles(Object... arguments) {
    return Cli.run(Map.of(), Stream.concat(Stream.of("report"), Stream.of(arguments)).toArray())
        .expect(0);
  }
}
