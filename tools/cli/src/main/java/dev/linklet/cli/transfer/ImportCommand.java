package dev.linklet.cli.transfer;

import static java.util.stream.Collectors.joining;

import dev.linklet.access.Scope;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.cli.client.Terminal;
import dev.linklet.contract.service.Me;
import dev.linklet.csv.Csv;
import dev.linklet.fault.Refusal;
import dev.linklet.text.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
  private static final int PROGRESS_ROWS = 2000;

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

  private final Map<Importer.Status, Long> counts = new EnumMap<>(Importer.Status.class);
  private long rows;
  private long rowsDone;
  private boolean hasDates;

  @Override
  protected int run() throws IOException {
    if (mergeFile != null
        && (dryRun || (Files.exists(mergeFile) && Files.isSameFile(mergeFile, file)))) {
      throw Refusal.invalid(
          "--out",
          dryRun
              ? "does not go with --dry-run, which makes no short URLs"
              : "must not be the file to import");
    }
    LinkFile source = survey();
    Api api = api();
    Me.OwnKey key = api.get("/me", Me.class).key();
    boolean admin = key != null && key.scope() == Scope.ADMIN;
    source.notices().forEach(this::tell);
    if (hasDates && !admin) {
      tell("Only an admin key can keep creation dates, so these links will be dated today.");
    }

    try (Writer merge =
        mergeFile == null ? Writer.nullWriter() : Files.newBufferedWriter(mergeFile)) {
      merge.write(mergeRow(source.header(), source.header().size(), "shortUrl", "error"));
      var importer =
          new Importer(
              api, dryRun, (row, results) -> record(row, results, source.header().size(), merge));
      source.forEach(row -> importer.add(admin ? row : withoutHistory(row)));
      importer.flush();
    }
    return summarise();
  }

  /**
   * Reads the whole file once, so that one that cannot be read is refused before any link is made.
   */
  private LinkFile survey() throws IOException {
    try {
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
    } catch (IOException | UncheckedIOException e) {
      if (e instanceof CharacterCodingException
          || e.getCause() instanceof CharacterCodingException) {
        throw new IOException(
            file + " is not UTF-8 text. In a spreadsheet, save it as CSV UTF-8", e);
      }
      throw e;
    }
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

  private void record(Row row, List<Importer.Result> results, int columns, Writer merge) {
    results.forEach(result -> counts.merge(result.status(), 1L, Long::sum));
    String errors =
        results.stream()
            .filter(result -> result.status() == Importer.Status.FAILED)
            .map(Importer.Result::text)
            .distinct()
            .collect(joining("; "));
    String shortUrl =
        results.stream()
            .filter(result -> result.status() != Importer.Status.FAILED)
            .map(Importer.Result::text)
            .findFirst()
            .orElse("");
    if (!errors.isEmpty()) {
      tell("line " + row.line() + ": " + errors);
    }
    if (++rowsDone % PROGRESS_ROWS == 0) {
      tell(rowsDone + " of " + rows + " rows");
    }
    try {
      merge.write(mergeRow(row.cells(), columns, shortUrl, errors));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String mergeRow(List<String> cells, int columns, String shortUrl, String error) {
    Stream<String> padded =
        Stream.concat(cells.stream().map(Csv::unguard), Stream.generate(() -> "")).limit(columns);
    return Csv.row(Stream.concat(padded, Stream.of(shortUrl, error)).toArray());
  }

  private int summarise() {
    long imported = counts.getOrDefault(Importer.Status.IMPORTED, 0L);
    long present = counts.getOrDefault(Importer.Status.PRESENT, 0L);
    long failed = counts.getOrDefault(Importer.Status.FAILED, 0L);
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
