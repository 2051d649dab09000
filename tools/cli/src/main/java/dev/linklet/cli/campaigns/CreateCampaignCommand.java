package dev.linklet.cli.campaigns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.batch.BatchClient;
import dev.linklet.cli.batch.BatchJob;
import dev.linklet.cli.batch.BatchSender;
import dev.linklet.cli.batch.FileFlags;
import dev.linklet.cli.batch.Outcome;
import dev.linklet.cli.batch.RowReport;
import dev.linklet.cli.links.arguments.LinkFlags;
import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.NewLink;
import dev.linklet.contract.service.Problem;
import dev.linklet.core.link.Origin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "create",
    description = {
      "Make a link for each row of a list.",
      "A second run makes only the links that are missing. Bad rows are reported by line, and make"
          + " the exit status 1."
    })
final class CreateCampaignCommand extends NamedCampaignCommand {
  private record Summary(String campaign, long created, long present, long failed) {}

  @Parameters(index = "1", paramLabel = "FILE", description = "CSV with a header.")
  Path file = Path.of("");

  @Option(
      names = "--url",
      required = true,
      description = "The target. {Column} is replaced by the row's cell; {Column?} may be empty.")
  String url = "";

  @Option(
      names = "--id",
      paramLabel = "COLUMN",
      description = "The column that tells recipients apart. Default: the row's number.")
  @Nullable String idColumn;

  @Option(
      names = "--header-line",
      paramLabel = "N",
      description = "The header's line, if its names do not show it.")
  @Nullable Integer headerLine;

  @Option(
      names = "--code-length",
      paramLabel = "N",
      description = "The length of each code's body.")
  @Nullable Integer codeLength;

  @Option(
      names = "--domain",
      paramLabel = "HOST",
      description = "The links' domain, if not the default one.")
  @Nullable String domain;

  @Mixin FileFlags files = new FileFlags();
  @Mixin LinkFlags flags = new LinkFlags();

  @Override
  protected int run() throws IOException {
    Origin.checkCampaignName(name);
    var recipients =
        new RecipientList(files.input(file), headerLine, idColumn, new UrlTemplate(url));
    RecipientList.Survey survey = recipients.survey();
    var client = new BatchClient(patientApi(), /* dryRun= */ false);
    checkOptions(client);
    survey.notices().forEach(this::tell);

    BatchJob.Rows rows =
        (sender, results) -> recipients.forEach(recipient -> send(recipient, sender, results));
    var job = new BatchJob(client, files, err());
    RowReport report = job.run("Creating", survey.rows(), recipients.shape(), rows);
    show(
        new Summary(name, report.made(), report.present(), report.failed()),
        () -> out().println(report.summary("Created")));
    return report.failed() == 0 ? 0 : 1;
  }

  /** Options that would fail every row fail the run, before the merge file is touched. */
  private void checkOptions(BatchClient client) throws IOException {
    String sample = new UrlTemplate(url).fill(_column -> "x");
    // An id that no link has, so that only the options are judged.
    Optional<Problem> problem = client.check(link(UUID.randomUUID().toString(), sample));
    if (problem.isPresent() && !"url".equals(problem.get().field())) {
      throw new IOException(problem.get().detail());
    }
  }

  private void send(RecipientList.Recipient recipient, BatchSender sender, RowReport report) {
    SheetRow row = recipient.row();
    Consumer<Outcome> record =
        outcome -> report.add(row.line(), row.cells(), List.of(outcome.requireUsable()));
    String problem = recipient.problem();
    if (problem == null) {
      sender.add(
          row.line(),
          List.of(link(recipient.id(), recipient.url())),
          outcomes -> outcomes.forEach(record));
    } else {
      sender.add(row.line(), List.of(), _none -> record.accept(Outcome.failed(problem)));
    }
  }

  private NewLink link(String externalId, String target) {
    ObjectNode fields =
        flags
            .fields()
            .put("codeLength", codeLength)
            .put("domain", domain)
            .put("campaign", name)
            .put("externalId", externalId)
            .put("url", target);
    return ApiJson.bind(fields, false, NewLink.class);
  }
}
