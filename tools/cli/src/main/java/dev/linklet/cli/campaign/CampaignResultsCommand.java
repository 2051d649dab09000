package dev.linklet.cli.campaign;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Progress;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.transfer.OutputFile;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.csv.Csv;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkResponse;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code linklet campaign results}. */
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
    var written = new AtomicLong();
    // The campaign's count comes from the statistics, and is zero until they arrive.
    long expected = campaign.links() == 0 ? Progress.UNKNOWN : campaign.links();
    try (var progress =
        new Progress(
            file == null ? new PrintWriter(Writer.nullWriter()) : err(), "Reading", expected)) {
      api.eachLink(
          new Query().with("campaign", name).with("limit", 1000),
          link -> {
            out.write(line(link));
            written.incrementAndGet();
            progress.advance(1);
            return true;
          });
    }
    return written.get();
  }

  private String line(LinkResponse link) {
    ObjectNode result = ((ObjectNode) ApiJson.tree(link)).retain(COLUMNS);
    return json
        ? result + "\n"
        : Csv.row(
            COLUMNS.stream()
                .map(result::path)
                .map(value -> value.isNull() ? "" : value.asText())
                .toArray());
  }
}
