package dev.linklet.cli.export;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.links.arguments.FilterFlags;
import dev.linklet.cli.sheet.OutputFile;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.output.ObjectFile;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.service.Me;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description =
        "Write all links, or those that match the filters: as CSV or .xlsx for people, or as JSON"
            + " Lines for a backup that import restores. With no filter and no --workspace, a"
            + " service admin's backup is of the whole service.")
public final class ExportCommand extends ServiceCommand {
  /** Scripts read columns by position, so a new one goes at the end. */
  private static final List<String> COLUMNS =
      List.of(
          "code",
          "shortUrl",
          "url",
          "title",
          "tags",
          "type",
          "status",
          "clicks",
          "createdAt",
          "startsAt",
          "expiresAt",
          "maxVisits",
          "visits",
          "hasPassword",
          "confirm",
          "forwardQuery",
          "campaign",
          "externalId",
          "firstClickAt",
          "lastClickAt",
          "lastVisitAt",
          "updatedAt",
          "revision",
          "owner",
          "domain",
          "disabled",
          "locked",
          "ownerName",
          "expiredUrl",
          "rules",
          "direct",
          "card",
          "forwardPath",
          "redirectStatus");

  private enum Format {
    CSV,
    XLSX,
    JSONL
  }

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "Where to write. Default: standard output.")
  @Nullable Path file;

  @Option(
      names = "--format",
      description =
          "csv, xlsx or jsonl, which needs an admin key. Default: as FILE is named, jsonl with"
              + " --json, and otherwise csv.")
  @Nullable String format;

  @Mixin FilterFlags.WithShortNames filters = new FilterFlags.WithShortNames();

  @Override
  protected int run() throws IOException {
    if (file != null && Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException(
          file + " is not a regular file; leave FILE out to write to standard output");
    }
    Format chosen = format();
    if (chosen == Format.XLSX && file == null) {
      throw badArguments("A workbook needs a FILE");
    }
    if (format != null
        && String.valueOf(file)
            .matches(chosen == Format.XLSX ? "(?i).*\\.(csv|tsv|txt)" : "(?i).*\\.xlsx")) {
      throw badArguments("--format " + format + " does not go with the name " + file);
    }
    Shape shape = Shape.plain(COLUMNS);
    long count =
        new ObjectFile(
                file,
                out(),
                chosen == Format.XLSX ? shape.asWorkbook() : shape,
                chosen == Format.JSONL)
            .write(links -> write(links, chosen == Format.JSONL));
    requireOutputWritten();
    err().println("Exported " + count + " links.");
    return 0;
  }

  private Format format() {
    if (format != null) {
      return Values.choice("--format", format, Format.class);
    }
    return json || OutputFile.isJsonLines(file) ? Format.JSONL : Format.CSV;
  }

  private long write(ObjectFile.Sink links, boolean backup) throws IOException {
    Api api = patientApi();
    Me me = api.me();
    boolean whole = backup && me.serviceAdmin() && !api.hasChosenWorkspace() && filters.isEmpty();
    if (!whole && !api.hasChosenWorkspace() && me.workspaces().size() > 1) {
      tell(
          "These are the links of the workspace "
              + me.workspace()
              + "; choose another with --workspace.");
    }
    try (Progress progress = Progress.ofRows(err(), "Exporting", file)) {
      if (backup) {
        new BackupWriter(links, progress).write(api, whole, filters.toQuery());
      } else {
        api.eachLink(
            filters.toQuery().with("limit", BackupWriter.PAGE),
            link -> {
              links.add((ObjectNode) ApiJson.tree(link));
              progress.advance(1);
              return true;
            });
      }
      return progress.done();
    }
  }
}
