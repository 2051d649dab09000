package dev.linklet.cli.transfer;


import dev.linklet.access.Scope;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Progress;
import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.cli.client.Terminal;
import dev.linklet.contract.service.Me;
import dev.linklet.fault.Refusal;
import dev.linklet.text.Values;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code linklet import}. */
@Command(
    name = "import",
    description = {
      "Import links from Linklet, Shlink, Dub, Bitly or YOURLS, from a spreadsheet's CSV, or from a"
          + " list of URLs.",
      "It never overwrites a link, and a second run makes no duplicates. Bad rows are reported by"
          + " line, and make the exit status 1."
    })
public final class ImportCommand extends ServiceCommand {
  private record Summary(long imported, long present, long failed, boolean dryRun) {}

  @Parameters(paramLabel = "FILE", description = "CSV, JSON Lines or plain text, in UTF-8.")
  Path file = Path.of("");

  @Option(names = "--dry-run", description = "Check every row, and change nothing.")
  boolean dryRun;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "CSV",
      description = "Write each row with its short URL to this file, for a mail merge.")
  @Nullable Path mergeFile;

  @Option(
      names = "--date-order",
      paramLabel = "ORDER",
      description = "dmy or mdy: how to read a date such as 01/02/2030.")
  @Nullable String dateOrder;

  private long rows;
  private boolean hasDates;

  @Override
  protected int run() throws IOException {
    if (mergeFile != null && dryRun) {
      throw Refusal.invalid("--out", "does not go with --dry-run, which makes no short URLs");
    }
    MergeFile.checkPath(mergeFile, file);
    LinkFile source = survey();
    Api api = patientApi();
    Me.OwnKey key = api.get("/me", Me.class).key();
    boolean admin = key != null && key.scope() == Scope.ADMIN;
    source.notices().forEach(this::tell);
    if (hasDates && !admin) {
      tell("Only an admin key can keep creation dates, so these links will be dated today.");
    }

    OutputFile.Content<RowReport> work = merge -> importAll(source, api, admin, merge);
    return summarise(
        mergeFile == null ? work.writeTo(Writer.nullWriter()) : OutputFile.write(mergeFile, work));
  }

  private RowReport importAll(LinkFile source, Api api, boolean admin, Writer merge)
      throws IOException {
    try (var progress = new Progress(err(), "Importing", rows);
        var sender = new BatchSender(new BatchClient(api, dryRun))) {
      var report = new RowReport(new MergeFile(merge, source.header()), progress);
      var importer =
          new Importer(
              sender, (row, outcomes) -> report.add(row.line(), row.cells(), judged(outcomes)));
      source.forEach(row -> importer.add(admin ? row : withoutHistory(row)));
      sender.finish();
      return report;
    }
  }

  /** A backup's expired links are restored as they were, but a mail merge has no use for them. */
  private List<Outcome> judged(List<Outcome> outcomes) {
    return mergeFile == null ? outcomes : outcomes.stream().map(Outcome::requireUsable).toList();
  }

  /**
   * Reads the whole file once, so that one that cannot be read is refused before any link is made.
   */
  private LinkFile survey() throws IOException {
    LinkFile source =
        LinkFile.open(
            file,
            new Dates(
                dateOrder == null
                    ? null
                    : Values.choice("--date-order", dateOrder, Dates.Order.class)));
    source.forEach(
        row -> {
          rows++;
          hasDates |= row.links().stream().anyMatch(link -> link.has("createdAt"));
        });
    return source;
  }

  /**
   * Spent visits and password hashes stay in, and are refused: without them a closed link would
   * open.
   */
  private static Row withoutHistory(Row row) {
    row.links()
        .forEach(
            link ->
                link.remove(
                    link.path("visits").asInt() == 0
                        ? List.of("createdAt", "owner", "clicks", "visits")
                        : List.of("createdAt", "owner", "clicks")));
    return row;
  }

  private int summarise(RowReport report) {
    long imported = report.count(Outcome.Kind.MADE);
    long present = report.count(Outcome.Kind.PRESENT);
    long failed = report.count(Outcome.Kind.FAILED);
    show(
        new Summary(imported, present, failed, dryRun),
        () ->
            out()
                .printf(
                    "%s %s, %s already there, %s failed.%n",
                    dryRun ? "Would import" : "Imported", imported, present, failed));
    return failed == 0 ? 0 : 1;
  }

  private void tell(String message) {
    err().println(Terminal.safe(message));
  }
}
