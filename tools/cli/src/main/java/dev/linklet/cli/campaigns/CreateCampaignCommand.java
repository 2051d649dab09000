package dev.linklet.cli.campaigns;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.batch.BatchClient;
import dev.linklet.cli.batch.BatchJob;
import dev.linklet.cli.batch.BatchSender;
import dev.linklet.cli.batch.FileFlags;
import dev.linklet.cli.batch.Outcome;
import dev.linklet.cli.batch.RowReport;
import dev.linklet.cli.campaigns.list.RecipientList;
import dev.linklet.cli.campaigns.list.Survey;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.links.arguments.LinkFlags;
import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.contract.campaign.CampaignEdit;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.campaign.Recipe;
import dev.linklet.contract.campaign.RecipeOptions;
import dev.linklet.contract.campaign.UrlTemplate;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.NewLink;
import dev.linklet.contract.service.Problem;
import dev.linklet.core.link.Origin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "create",
    description = {
      "Make a link for each row of a list.",
      "The campaign remembers its target and options, so a later run needs only the list, and makes"
          + " only the links that are missing. Bad rows are reported by line, and make the exit"
          + " status 1."
    })
final class CreateCampaignCommand extends NamedCampaignCommand {
  private record Summary(String campaign, long created, long present, long failed) {}

  @Parameters(index = "1", paramLabel = "FILE", description = "CSV or .xlsx, with a header.")
  Path file = Path.of("");

  @Option(
      names = "--url",
      description = "The target. {Column} is replaced by the row's cell; {Column?} may be empty.")
  @Nullable String url;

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

  @Option(
      names = {"-y", "--yes"},
      description = "Go ahead without asking, also with options that differ from the campaign's.")
  boolean yes;

  @Mixin ListFlags list = new ListFlags();
  @Mixin FileFlags files = new FileFlags();
  @Mixin LinkFlags flags = new LinkFlags();

  @Override
  protected int run() throws IOException {
    Origin.checkCampaignName(name);
    Api api = patientApi();
    EarlierRuns earlier = EarlierRuns.read(api, name);
    Recipe before = earlier.recipe();
    RecipeOptions options = options(before);
    var template = new UrlTemplate(target(before));
    String idColumn = list.idColumn(before);
    var recipients = new RecipientList(files.input(file), list.headerLine, idColumn, template);
    Survey survey = recipients.survey(before);
    Recipe recipe =
        new Recipe(idColumn, template.text(), options, survey.rows(), survey.rowsHash(), false)
            .stored();
    ObjectNode shared = sharedFields(options, earlier.campaign());

    checkOptions(api, shared, template);
    if (before != null && idColumn == null && !earlier.someLinks().isEmpty()) {
      ListFlags.requireSameRows(survey, before, name);
    }
    survey.notices().forEach(this::tell);
    List<String> doubts = doubts(earlier, recipe, options.edit().plainPassword());
    confirm(earlier.warnings(survey), doubts);
    if (!recipe.equals(before)) {
      store(api, recipe, /* needed= */ idColumn == null || !doubts.isEmpty());
    }

    BatchJob.Rows rows =
        (sender, results) ->
            recipients.forEach(recipient -> send(recipient, shared, sender, results));
    RowReport report =
        new BatchJob(new BatchClient(api, /* dryRun= */ false), files, err())
            .run("Creating", survey.lines(), recipients.shape(), rows);
    show(
        new Summary(name, report.made(), report.present(), report.failed()),
        () -> out().println(report.summary("Created")));
    return report.failed() == 0 ? 0 : 1;
  }

  private String target(@Nullable Recipe before) {
    if (url == null && before == null) {
      throw badArguments("Missing required option: --url, since " + name + " has no target yet");
    }
    return url != null ? url : requireNonNull(before).url();
  }

  /** The campaign's, but for those that the command is told. */
  private RecipeOptions options(@Nullable Recipe before) throws IOException {
    ObjectNode told = flags.fields();
    Optional.ofNullable(codeLength).ifPresent(length -> told.put("codeLength", length));
    Optional.ofNullable(domain).ifPresent(host -> told.put("domain", host));
    if (before != null && before.hasPassword() && !told.has("password")) {
      throw new IOException(
          "Nothing was done. The links of "
              + name
              + " have a password, which is not kept; give it with --password");
    }
    return (before == null ? RecipeOptions.NONE : before.optionsOrNone()).with(told);
  }

  /** An admin's links go to the campaign's owner, who could not see them if they were secret. */
  private ObjectNode sharedFields(RecipeOptions options, @Nullable CampaignResponse campaign)
      throws IOException {
    ObjectNode fields = options.fields().put("campaign", name);
    return campaign != null && campaign.owner() != null && hasAdminKey()
        ? fields.put("owner", campaign.owner())
        : fields;
  }

  /** Options that would fail every row fail the run, before the merge file is touched. */
  private static void checkOptions(Api api, ObjectNode shared, UrlTemplate template)
      throws IOException {
    // An id that no link has, so that only the options are judged.
    NewLink sample = link(shared, UUID.randomUUID().toString(), template.fill(_column -> "x"));
    Optional<Problem> problem = new BatchClient(api, /* dryRun= */ true).problemWith(sample);
    if (problem.isPresent() && !"url".equals(problem.get().field())) {
      throw new IOException(problem.get().detail());
    }
  }

  /** What needs the user's yes. */
  private List<String> doubts(EarlierRuns earlier, Recipe recipe, @Nullable String password)
      throws IOException {
    Recipe before = earlier.recipe();
    var differences =
        new ArrayList<>(before == null ? List.of() : RecipeDifferences.between(before, recipe));
    if (before != null && password != null && earlier.hasAnotherPassword(password)) {
      differences.add("the password is not the one that its links have");
    }
    var doubts = new ArrayList<String>();
    if (!differences.isEmpty()) {
      doubts.add(
          "This differs from how "
              + name
              + " was made, and changes no link that exists: "
              + String.join("; ", differences)
              + ".");
    }
    if (recipe.idColumn() == null && earlier.hasUnknownRows()) {
      doubts.add(
          "The ids are row numbers, and it is not known which list "
              + name
              + " was made from. Unless this is that list in the same order, people get each"
              + " other's links.");
    }
    return doubts;
  }

  /** A terminal asks after either. A script goes on after a warning. */
  private void confirm(List<String> warnings, List<String> doubts) throws IOException {
    Stream.concat(warnings.stream(), doubts.stream()).forEach(this::tell);
    if (!yes && (!doubts.isEmpty() || (!warnings.isEmpty() && Terminal.isInteractive()))) {
      Terminal.confirm("Go on?", "Nothing was done");
    }
  }

  /** A key that may not change the recipe may still add recipients in the campaign's own way. */
  private void store(Api api, Recipe recipe, boolean needed) throws IOException {
    try {
      api.sendUntilAnswered("PUT", path(), new CampaignEdit(recipe), CampaignResponse.class);
    } catch (Api.Refused refused) {
      if (needed || refused.status != 403) {
        throw new IOException("Nothing was done. " + refused.getMessage(), refused);
      }
      tell("The campaign's recipe stays as it is. " + refused.getMessage() + ".");
    }
  }

  private static void send(
      RecipientList.Recipient recipient, ObjectNode shared, BatchSender sender, RowReport report) {
    SheetRow row = recipient.row();
    Consumer<Outcome> record =
        outcome -> report.add(row.line(), row.cells(), List.of(outcome.requireUsable()));
    String problem = recipient.problem();
    if (problem == null) {
      sender.add(
          row.line(),
          List.of(link(shared, recipient.id(), recipient.url())),
          outcomes -> outcomes.forEach(record));
    } else {
      sender.add(row.line(), List.of(), _none -> record.accept(Outcome.failed(problem)));
    }
  }

  private static NewLink link(ObjectNode shared, String externalId, String target) {
    return ApiJson.bind(
        shared.deepCopy().put("externalId", externalId).put("url", target), false, NewLink.class);
  }
}
