package dev.linklet.cli.transfer;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Progress;
import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.cli.client.Terminal;
import dev.linklet.cli.shlink.ShlinkApi;
import dev.linklet.cli.shlink.ShlinkListing;
import dev.linklet.contract.service.DomainList;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code linklet import}. */
@Command(
    name = "import",
    description = {
      "Import links from Linklet, Shlink, Dub, Bitly, YOURLS, Kutt and others, from a spreadsheet's"
          + " CSV, or from a list of URLs.",
      "It never overwrites a link, and a second run makes no duplicates. Bad rows are reported by"
          + " line, and make the exit status 1."
    })
public final class ImportCommand extends ServiceCommand {
  private record Summary(long imported, long present, long failed, boolean dryRun) {}

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "CSV, JSON Lines or plain text; - is standard input.")
  @Nullable Path file;

  @Option(
      names = "--from-shlink",
      paramLabel = "URL",
      description = "Read the links of this running Shlink, with the key in SHLINK_API_KEY.")
  @Nullable String shlink;

  @Option(names = "--dry-run", description = "Check every row, and change nothing.")
  boolean dryRun;

  @Mixin FileFlags files = new FileFlags();

  @Mixin ColumnFlags columnFlags = new ColumnFlags();
  @Mixin RowFlags rowFlags = new RowFlags();
  @ParentCommand @Nullable Root root;

  private long rows;
  private boolean hasDates;
  private boolean hasClicks;

  @Override
  protected int run() throws IOException {
    if (files.wantsMergeFile() && dryRun) {
      throw Refusal.invalid("--out", "does not go with --dry-run, which makes no short URLs");
    }
    ColumnChoices choices = columnFlags.toChoices();
    if (shlink != null && file == null) {
      choices.requireAmong(List.of());
      return importFrom(readShlink(shlink));
    }
    if (shlink != null || file == null) {
      throw badArguments("Give either FILE or --from-shlink");
    }
    if (file.toString().equals("-")) {
      return StandardInput.withCopy(
          System.in, files.encoding, copy -> importFrom(LinkFile.open(copy, choices)));
    }
    return importFrom(LinkFile.open(files.input(file), choices));
  }

  private ShlinkRows readShlink(String address) throws IOException {
    var api = new ShlinkApi(address, requireNonNull(root).environment());
    try (var progress = new Progress(err(), "Reading Shlink", Progress.UNKNOWN)) {
      return new ShlinkRows(ShlinkListing.read(api, progress));
    }
  }

  private int importFrom(LinkFile source) throws IOException {
    Api api = patientApi();
    boolean admin = hasAdminKey();
    var domains = new ServiceDomains(api.get("/domains", DomainList.class));
    rowFlags.check(domains);
    survey(source, domains);
    domains.notice().ifPresent(this::tell);
    source.notices().forEach(this::tell);
    if (hasDates && !admin) {
      tell("Only an admin key can keep creation dates, so these links will be dated today.");
    }
    if (hasClicks && !admin) {
      tell("Only an admin key can keep click totals, so these links will start at 0.");
    }

    return summarise(
        files.withMergeFile(
            source.shape(), err(), merge -> importAll(source, api, domains, admin, merge)));
  }

  private RowReport importAll(
      LinkFile source, Api api, ServiceDomains domains, boolean admin, MergeFile merge)
      throws IOException {
    try (var progress = new Progress(err(), "Importing", rows);
        var sender = new BatchSender(new BatchClient(api, dryRun))) {
      var report = new RowReport(merge, progress);
      var importer =
          new Importer(
              sender,
              rowFlags,
              domains,
              (row, outcomes) ->
                  report.add(row.line(), row.cells(), source.explained(row, judged(outcomes))));
      source.forEach(row -> importer.add(admin ? row : withoutHistory(row)));
      sender.finish();
      return report;
    }
  }

  /** A backup's expired links are restored as they were, but a mail merge has no use for them. */
  private List<Outcome> judged(List<Outcome> outcomes) {
    return files.wantsMergeFile()
        ? outcomes.stream().map(Outcome::requireUsable).toList()
        : outcomes;
  }

  /**
   * Reads the whole file once, so that one that cannot be read or placed is refused before any link
   * is made.
   */
  private void survey(LinkFile source, ServiceDomains domains) throws IOException {
    source.forEach(
        row -> {
          rows++;
          row.links().forEach(rowFlags::applyTo);
          row.links().forEach(domains::place);
          hasDates |= row.links().stream().anyMatch(link -> link.has("createdAt"));
          hasClicks |= row.links().stream().anyMatch(link -> link.path("clicks").asInt() > 0);
        });
  }

  /**
   * Spent visits and password hashes stay in, and are refused: without them a closed link would
   * open.
   */
  private static Row withoutHistory(Row row) {
    for (ObjectNode link :
        Stream.concat(row.links().stream(), Stream.ofNullable(row.keyValues())).toList()) {
      Stream.of(Field.values())
          .filter(field -> field.is(Field.Trait.ADMIN_ONLY))
          .forEach(field -> link.remove(field.apiName()));
      if (link.path("visits").asInt() == 0) {
        link.remove("visits");
      }
    }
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
