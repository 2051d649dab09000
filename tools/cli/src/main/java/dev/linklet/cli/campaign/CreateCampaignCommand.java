package dev.linklet.cli.campaign;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Progress;
import dev.linklet.cli.client.Terminal;
import dev.linklet.cli.link.LinkFlags;
import dev.linklet.cli.transfer.BatchClient;
import dev.linklet.cli.transfer.BatchSender;
import dev.linklet.cli.transfer.FileFlags;
import dev.linklet.cli.transfer.MergeFile;
import dev.linklet.cli.transfer.Outcome;
import dev.linklet.cli.transfer.RowReport;
import dev.linklet.cli.transfer.SheetRow;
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

/** {@code linklet campaign create}. */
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
    survey.notices().forEach(notice -> err().println(Terminal.safe(notice)));

    return summarise(
        files.withMergeFile(
            recipients.shape(),
            err(),
            merge -> createAll(recipients, survey.rows(), client, merge)));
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

  private RowReport createAll(
      RecipientList recipients, long rows, BatchClient client, MergeFile merge) throws IOException {
    try (var progress = new Progress(err(), "Creating", rows);
        var sender = new BatchSender(client)) {
      var report = new RowReport(merge, progress);
      recipients.forEach(recipient -> send(recipient, sender, report));
      sender.finish();
      return report;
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

  private int summarise(RowReport report) {
    var summary =
        new Summary(
            name,
            report.count(Outcome.Kind.MADE),
            report.count(Outcome.Kind.PRESENT),
            report.count(Outcome.Kind.FAILED));
    show(
        summary,
        () ->
            out()
                .printf(
                    "Created %s, %s already there, %s failed.%n",
                    summary.created(), summary.present(), summary.failed()));
    return summary.failed() == 0 ? 0 : 1;
  }
}
