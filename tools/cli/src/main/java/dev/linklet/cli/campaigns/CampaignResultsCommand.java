package dev.linklet.cli.campaigns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.export.LinkLines;
import dev.linklet.cli.sheet.Cells;
import dev.linklet.cli.sheet.OutputFile;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.csv.Csv;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "results",
    description =
        "Write who clicked, and when: a CSV row for each link, or with --json a JSON line.")
final class CampaignResultsCommand extends NamedCampaignCommand {
  private static final List<String> COLUMNS =
      List.of("externalId", "shortUrl", "status", "clicks", "firstClickAt", "lastClickAt");

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Where to write. Default: standard output.")
  @Nullable Path file;

  @Override
  protected int run() throws IOException {
    Api api = patientApi();
    CampaignResponse campaign = api.get(path(), CampaignResponse.class);
    OutputFile.Content<Long> results = out -> write(api, campaign, out);
    long written = file == null ? results.writeTo(out()) : OutputFile.write(file, results);
    requireOutputWritten();
    err().println("Wrote the results of " + written + " links.");
    return 0;
  }

  private long write(Api api, CampaignResponse campaign, Writer out) throws IOException {
    if (!json) {
      out.write(Csv.row(COLUMNS.toArray()));
    }

    // The campaign's count comes from the statistics, and is zero until they arrive.
    long expected = campaign.links() == 0 ? Progress.UNKNOWN : campaign.links();
    PrintWriter status = file == null ? new PrintWriter(Writer.nullWriter()) : err();
    try (var progress = new Progress(status, "Reading", expected)) {
      Query filter = new Query().with("campaign", name).with("limit", 1000);
      return new LinkLines(api, filter, this::line).write(out, progress);
    }
  }

  private String line(ObjectNode link) {
    return json ? link.retain(COLUMNS) + "\n" : Cells.csvRow(link, COLUMNS);
  }
}
