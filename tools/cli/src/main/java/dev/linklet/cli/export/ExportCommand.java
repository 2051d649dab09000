package dev.linklet.cli.export;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.imports.source.JsonLines;
import dev.linklet.cli.links.arguments.FilterFlags;
import dev.linklet.cli.sheet.Cells;
import dev.linklet.cli.sheet.OutputFile;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.csv.Csv;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.io.Writer;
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
        "Write all links, or those that match the filters: as CSV for people, or as JSON Lines for"
            + " a backup that import restores.")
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
          "direct");

  private enum Format {
    CSV,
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
          "csv or jsonl, which needs an admin key. Default: jsonl with --json or for a FILE named"
              + " *.jsonl, otherwise csv.")
  @Nullable String format;

  @Mixin FilterFlags.WithShortNames filters = new FilterFlags.WithShortNames();

  @Override
  protected int run() throws IOException {
    if (file != null && Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException(
          file + " is not a regular file; leave FILE out to write to standard output");
    }
    long count = file == null ? write(out()) : OutputFile.write(file, this::write);
    requireOutputWritten();
    err().println("Exported " + count + " links.");
    return 0;
  }

  private long write(Writer out) throws IOException {
    boolean backup =
        format == null
            ? json || OutputFile.isJsonLines(file)
            : Values.choice("--format", format, Format.class) == Format.JSONL;
    if (!backup) {
      out.write(Csv.row(COLUMNS.toArray()));
    }
    try (Progress progress = Progress.ofRows(err(), "Exporting", file)) {
      Query filter = filters.toQuery().with("limit", 500).with("secrets", backup);
      return new LinkLines(patientApi(), filter, link -> line(link, backup)).write(out, progress);
    }
  }

  private static String line(ObjectNode link, boolean backup) {
    return backup
        ? link.put(JsonLines.FORMAT, JsonLines.VERSION) + "\n"
        : Cells.csvRow(link, COLUMNS);
  }
}
