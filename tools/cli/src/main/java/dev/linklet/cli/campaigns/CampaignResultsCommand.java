package dev.linklet.cli.campaigns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.batch.InputFlags;
import dev.linklet.cli.campaigns.list.RecipientList;
import dev.linklet.cli.campaigns.list.Survey;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.sheet.ListColumns;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.output.ObjectFile;
import dev.linklet.cli.sheet.output.TableFile;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.campaign.Recipe;
import dev.linklet.contract.json.ApiJson;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "results",
    description = "Write who clicked, and when: a row for each link, or with --json a JSON line.")
final class CampaignResultsCommand extends NamedCampaignCommand {
  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Where to write: a .csv or .xlsx file. Default: standard output.")
  @Nullable Path file;

  @Option(
      names = "--clicked",
      negatable = true,
      description = "Only those who have clicked, or who have not.")
  @Nullable Boolean clicked;

  @Option(
      names = "--list",
      paramLabel = "FILE",
      description =
          "The campaign's list. The results are then its rows, with its own columns first.")
  @Nullable Path listFile;

  @Mixin ListFlags list = new ListFlags();
  @Mixin InputFlags input = new InputFlags();

  private long linksRead;

  @Override
  protected int run() throws IOException {
    if (listFile == null && (list.idColumn != null || list.headerLine != null)) {
      throw badArguments("--id and --header-line go only with --list");
    }
    Api api = patientApi();
    CampaignResponse campaign = api.get(path(), CampaignResponse.class);

    long written =
        listFile == null ? writeLinks(api, campaign) : writeRows(api, campaign, listFile);
    requireOutputWritten();
    err().println("Wrote the results of " + written + " links.");
    if (campaign.linksHidden() || (linksRead < campaign.liveLinks() && !hasAdminKey())) {
      tell(
          "This key sees "
              + linksRead
              + " links, and "
              + campaign.liveLinks()
              + " were last counted. Other keys' secret links are hidden from it; an admin key sees"
              + " them.");
    }
    return 0;
  }

  private long writeLinks(Api api, CampaignResponse campaign) throws IOException {
    var written = new AtomicLong();
    return new ObjectFile(file, out(), Shape.plain(ListColumns.RESULTS), json)
        .write(
            objects -> {
              eachLink(
                  api,
                  campaign,
                  link -> {
                    if (isWanted(link.path("clicks").asLong() > 0)) {
                      objects.add(link);
                      written.incrementAndGet();
                    }
                  });
              return written.get();
            });
  }

  private long writeRows(Api api, CampaignResponse campaign, Path listPath) throws IOException {
    if (json) {
      throw badArguments("--list gives a table, so it does not go with --json");
    }
    var results = new ListResults(openList(campaign, listPath));
    eachLink(api, campaign, results::add);
    long written =
        TableFile.write(file, out(), results.shape(), table -> results.write(table, clicked));
    results.notices().forEach(this::tell);
    return written;
  }

  private RecipientList openList(CampaignResponse campaign, Path listPath) throws IOException {
    Recipe recipe = campaign.recipe();
    String idColumn = list.idColumn(recipe);
    if (idColumn == null && (recipe == null || recipe.rowsHash() == null)) {
      throw campaign.linksHidden()
          ? hidden(campaign)
          : new IOException(
              "It is not known how "
                  + name
                  + " was made. Name the list's column of ids with --id, or run campaign create"
                  + " with its list once more");
    }
    var recipients =
        RecipientList.ofIds(input.open(listPath, file), list.headerLine, idColumn, recipe);
    Survey survey = recipients.survey(recipe);
    if (recipe != null && idColumn == null) {
      ListFlags.requireSameRows(survey, recipe, name);
    }
    return recipients;
  }

  private boolean isWanted(boolean hasClicks) {
    return clicked == null || clicked == hasClicks;
  }

  private void eachLink(Api api, CampaignResponse campaign, ObjectFile.Sink each)
      throws IOException {
    // The campaign's count comes from the statistics, and is zero until they arrive.
    long expected = campaign.liveLinks() == 0 ? Progress.UNKNOWN : campaign.liveLinks();
    PrintWriter status = file == null ? new PrintWriter(Writer.nullWriter()) : err();
    try (var progress = new Progress(status, "Reading", expected)) {
      api.eachLink(
          new Query().with("campaign", name).with("limit", 1000),
          link -> {
            each.add(((ObjectNode) ApiJson.tree(link)).retain(ListColumns.RESULTS));
            progress.advance(1);
            linksRead++;
            return true;
          });
    }
    if (linksRead == 0 && campaign.linksHidden()) {
      throw hidden(campaign);
    }
  }
}
