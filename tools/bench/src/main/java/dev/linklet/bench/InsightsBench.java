package dev.linklet.bench;

import static java.util.stream.Collectors.joining;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.linklet.bench.cost.HandlerCalls;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.insights.InsightsResponse;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.local.gateway.Gateway;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.objects.FolderObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Questions about a year of made-up clicks, against bare DuckDB on the same files, which must give
 * the same answers.
 */
record InsightsBench(BenchServers servers) {
  private static final List<Question> QUESTIONS =
      List.of(
          new Question(
              "The 30-day dashboard",
              30,
              true,
              List.of("link", "campaign", "utmSource", "country", "device", "referrer"),
              Map.of()),
          new Question(
              "A filtered breakdown",
              30,
              false,
              List.of("referrer"),
              Map.of("country", "DE", "device", "phone")),
          new Question("A year's series", 365, false, List.of(), Map.of()),
          new Question("A week's series", 7, false, List.of(), Map.of()));

  private record Question(
      String name, int days, boolean compare, List<String> groups, Map<String, String> filter) {
    LocalDate from() {
      return today().minusDays(days - 1L);
    }

    String query() {
      return "from="
          + from()
          + "&compare="
          + compare
          + (groups.isEmpty() ? "" : "&groupBy=" + String.join(",", groups))
          + filter.entrySet().stream().map(each -> "&" + each).collect(joining());
    }

    List<String> answerOf(BareQueries bare) {
      String where =
          filter.keySet().stream()
              .map(column -> " AND " + column + " = '" + filter.get(column) + "'")
              .collect(joining("", "true", ""));
      return Stream.of(
              bare.series(from(), today(), where),
              compare
                  ? bare.totals(from().minusDays(days), from().minusDays(1), where)
                  : Stream.<String>empty(),
              groups.stream()
                  .flatMap(
                      group -> bare.top(Dimension.named("groupBy", group), from(), today(), where)))
          .flatMap(rows -> rows)
          .toList();
    }
  }

  void run() throws IOException, InterruptedException, SQLException {
    Map<String, String> environment = servers.store("store", 0);
    Dependencies dependencies = servers.dependencies(environment);
    for (long clicks : List.of(MadeUpYear.CLICKS / 10, MadeUpYear.CLICKS)) {
      Path files = servers.folder("files-" + clicks);
      new MadeUpYear(servers, dependencies).writeTo(new FolderObjects(files), clicks);
      try (var handler =
              new InsightsHandler(
                  dependencies, new FolderObjects(files), servers.folder("reader"));
          var bare = new BareQueries(files)) {
        for (Question question : QUESTIONS) {
          compare(question, handler, bare);
          askCold(question, files, environment);
        }
        if (clicks == MadeUpYear.CLICKS) {
          export(handler);
        }
      }
    }
  }

  private static void compare(Question question, InsightsHandler handler, BareQueries bare)
      throws IOException {
    if (!rowsOf(ApiJson.readResponse(ask(handler, question.query()), InsightsResponse.class))
        .equals(question.answerOf(bare))) {
      throw new IllegalStateException("Bare DuckDB has another answer to " + question.query());
    }
    List<List<Double>> millis =
        Figures.millisInTurn(
            3, List.of(_call -> ask(handler, question.query()), _call -> question.answerOf(bare)));
    Figures.atMost(1.5, question.name(), "ms", millis.get(0), millis.get(1));
  }

  static String ask(InsightsHandler handler, String query) {
    var event = GatewayEvent.of("GET", "/api/v1/insights", Map.of("x-api-key", HandlerCalls.KEY));
    event.rawQueryString = query;
    APIGatewayProxyResponseEvent reply = handler.answer(event);
    HandlerCalls.expect(200, reply);
    return reply.getBody();
  }

  /** As {@link BareQueries} spells them. */
  private static List<String> rowsOf(InsightsResponse answer) {
    return Stream.of(
            Stream.of(answer.totals()).map(totals -> row(totals.clicks(), totals.visitors())),
            answer.series().stream()
                .filter(point -> point.clicks() > 0)
                .map(point -> row(point.clicks(), point.visitors())),
            Stream.ofNullable(answer.previous())
                .map(totals -> row(totals.clicks(), totals.visitors())),
            answer.groups().values().stream()
                .flatMap(List::stream)
                .map(
                    group ->
                        row(
                            group.name(),
                            group.clicks(),
                            group.visitors(),
                            group.code(),
                            group.title())))
        .flatMap(rows -> rows)
        .toList();
  }

  private static String row(@Nullable Object... values) {
    return Stream.of(values).filter(Objects::nonNull).map(String::valueOf).collect(joining(" "));
  }

  private void askCold(Question question, Path files, Map<String, String> environment)
      throws IOException, InterruptedException {
    var process =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Xms64m",
                "-cp",
                System.getProperty("java.class.path"),
                ColdQuestion.class.getName(),
                files.toString(),
                servers.folder("cold").toString(),
                question.query())
            .inheritIO();
    process.environment().putAll(environment);
    if (process.start().waitFor() != 0) {
      throw new IllegalStateException("The cold call failed");
    }
  }

  private static LocalDate today() {
    return LocalDate.now(ZoneOffset.UTC);
  }

  /** Forty days have a ninth of the year's clicks. */
  private void export(InsightsHandler handler) throws IOException, InterruptedException {
    Gateway gateway = servers.own(new Gateway(0));
    gateway.serve(handler::answer);
    Path file = servers.folder("events").resolve("clicks.csv");
    double seconds =
        new SmallCli(servers, gateway.url())
            .run("events", "--from", today().minusDays(39), "--out", file);
    try (Stream<String> lines = Files.lines(file)) {
      System.out.printf(
          Locale.ROOT,
          "linklet events in a 128 MB heap: %d rows in %.0f s%n",
          lines.count() - 1,
          seconds);
    }
  }
}
