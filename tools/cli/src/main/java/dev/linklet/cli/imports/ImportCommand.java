package dev.linklet.cli.imports;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.batch.BatchClient;
import dev.linklet.cli.batch.BatchJob;
import dev.linklet.cli.batch.FileFlags;
import dev.linklet.cli.batch.Outcome;
import dev.linklet.cli.batch.RowReport;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.imports.layout.ColumnChoices;
import dev.linklet.cli.imports.layout.ColumnFlags;
import dev.linklet.cli.imports.layout.Field;
import dev.linklet.cli.imports.shlink.ShlinkRows;
import dev.linklet.cli.imports.source.LinkFile;
import dev.linklet.cli.imports.source.Row;
import dev.linklet.cli.sheet.StandardInput;
import dev.linklet.contract.service.Me;
import dev.linklet.core.actor.Scope;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = {
      "Import links from Linklet, Shlink, Dub, Bitly, YOURLS, Kutt and others, from a spreadsheet's"
          + " CSV, or from a list of URLs.",
      "It never overwrites a link, and a second run makes no duplicates. Bad rows are reported by"
          + " line, and make the exit status 1."
    })
public final class ImportCommand extends ServiceCommand {
  private record Summary(long imported, long present, long failed, boolean dryRun) {
    Summary plus(RowReport report) {
      return new Summary(
          imported + report.made(), present + report.present(), failed + report.failed(), dryRun);
    }
  }

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "CSV, .xlsx, JSON Lines or plain text; - is standard input.")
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

  /** How many rows each workspace has, by the name that the file gives it. */
  private final Map<String, Long> rows = new LinkedHashMap<>();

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
      return importFrom(new ShlinkRows(shlink, environment(), err()));
    }
    if (shlink != null || file == null) {
      throw badArguments("Give either FILE or --from-shlink");
    }
    if (file.toString().equals("-")) {
      return StandardInput.withCopy(
          System.in, files.encoding(), copy -> importFrom(LinkFile.open(copy, choices)));
    }
    return importFrom(LinkFile.open(files.input(file), choices));
  }

  private int importFrom(LinkFile source) throws IOException {
    Api api = patientApi();
    Me me = api.me();
    boolean admin = me.role() == Scope.ADMIN;
    var domains =
        new ServiceDomains(
            me.serviceAdmin() && !api.hasChosenWorkspace() ? api.allHosts() : api.hosts());
    rowFlags.check(domains);
    survey(source, domains);
    var plan = new WorkspacePlan(api, me, source.service(), this::tell);
    Map<String, Api> destinations = plan.destinations(rows.keySet(), dryRun);
    if (destinations.size() > 1 && files.wantsMergeFile()) {
      throw Refusal.invalid("--out", "takes one workspace's links; choose it with --workspace");
    }
    domains.notice().ifPresent(this::tell);
    source.notices().forEach(this::tell);
    if (hasDates && !admin) {
      tell("Only an admin key can keep creation dates, so these links will be dated today.");
    }
    if (hasClicks && !admin) {
      tell("Only an admin key can keep click totals, so these links will start at 0.");
    }

    boolean whole = dryRun || plan.prepare();
    var total = new Summary(0, 0, 0, dryRun);
    for (Map.Entry<String, Api> destination : destinations.entrySet()) {
      String workspace = destination.getKey();
      RowReport report = importRows(source, workspace, destination.getValue(), domains, admin);
      total = total.plus(report);
      whole &=
          dryRun
              || rowFlags.campaign != null
              || BackupRecipes.restore(
                  destination.getValue(),
                  source.recipes(link -> WorkspacePlan.of(link).equals(workspace)),
                  this::tell);
    }
    whole &= dryRun || plan.finish();
    String words =
        RowReport.summary(
            dryRun ? "Would import" : "Imported",
            total.imported(),
            total.present(),
            total.failed());
    show(total, () -> out().println(words));
    return total.failed() == 0 && whole ? 0 : 1;
  }

  private RowReport importRows(
      LinkFile source, String workspace, Api api, ServiceDomains domains, boolean admin)
      throws IOException {
    BatchJob.Rows own =
        (sender, results) -> {
          var importer =
              new Importer(
                  sender,
                  rowFlags,
                  domains,
                  (row, outcomes) ->
                      results.add(
                          row.line(), row.cells(), source.explained(row, judged(outcomes))));
          source.forEach(
              row -> {
                if (workspaceOf(row).equals(workspace)) {
                  row.links().forEach(link -> link.remove("workspace"));
                  importer.add(admin ? row : withoutHistory(row));
                }
              });
        };
    return new BatchJob(new BatchClient(api, dryRun), files, err())
        .run("Importing", rows.getOrDefault(workspace, 0L), source.shape(), own);
  }

  private static String workspaceOf(Row row) {
    return row.links().stream().findFirst().map(WorkspacePlan::of).orElse(WorkspacePlan.UNNAMED);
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
          rows.merge(workspaceOf(row), 1L, Long::sum);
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
}
