package dev.linklet.cli.insights;

import dev.linklet.contract.csv.Csv;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.insights.InsightsResponse;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "insights",
    description =
        "Show totals, a chart and breakdowns of all clicks, or of those that match the filters.")
public final class InsightsCommand extends QuestionCommand {
  private enum Format {
    TEXT,
    CSV,
    JSON
  }

  @Option(
      names = "--interval",
      paramLabel = "UNIT",
      description = "hour, day, week or month. Default: day.")
  @Nullable String interval;

  @Option(names = "--compare", description = "Compare with as many days before.")
  boolean compare;

  @Option(
      names = "--group-by",
      paramLabel = "DIMENSION",
      split = ",",
      completionCandidates = Candidates.class,
      description = "Any of ${COMPLETION-CANDIDATES}. Default: link.")
  List<String> groupBy = List.of(Dimension.LINK.field());

  @Option(names = "--limit", description = "Rows of each breakdown, up to 1000. Default: 50.")
  @Nullable Integer limit;

  @Option(names = "--format", description = "text, csv or json. Default: text.")
  String format = "text";

  static final class Candidates implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Dimension.fields().iterator();
    }
  }

  @Override
  protected int run() throws IOException {
    Format chosen = json ? Format.JSON : Values.choice("--format", format, Format.class);
    // The filters' spelling is taken too, as in utm-source.
    String groups = String.join(",", groupBy).replace("-", "");
    InsightsResponse answer =
        api()
            .get(
                "/insights"
                    + chosenClicks()
                        .with("interval", interval)
                        .with("compare", compare)
                        .with("groupBy", groups)
                        .with("limit", limit),
                InsightsResponse.class);
    switch (chosen) {
      case TEXT -> InsightsText.print(out(), answer, "hour".equalsIgnoreCase(interval));
      case CSV -> printCsv(answer);
      case JSON -> out().println(ApiJson.write(answer));
    }
    tellIfPartial(answer.partial(), answer.since());
    return 0;
  }

  private void printCsv(InsightsResponse answer) {
    out().print(Csv.row("kind", "name", "clicks", "visitors", "botClicks", "shortUrl", "title"));
    printTotals("total", answer.totals());
    if (answer.previous() != null) {
      printTotals("previous", answer.previous());
    }
    answer
        .series()
        .forEach(
            point ->
                out()
                    .print(
                        Csv.row(
                            "series",
                            point.time(),
                            point.clicks(),
                            point.visitors(),
                            null,
                            null,
                            null)));
    answer
        .groups()
        .forEach(
            (dimension, rows) ->
                rows.forEach(
                    row ->
                        out()
                            .print(
                                Csv.row(
                                    dimension,
                                    row.name(),
                                    row.clicks(),
                                    row.visitors(),
                                    null,
                                    row.shortUrl(),
                                    row.title()))));
  }

  private void printTotals(String kind, InsightsResponse.ClickTotals totals) {
    out()
        .print(
            Csv.row(
                kind, null, totals.clicks(), totals.visitors(), totals.botClicks(), null, null));
  }
}
