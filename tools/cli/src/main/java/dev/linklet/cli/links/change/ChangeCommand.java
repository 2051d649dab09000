package dev.linklet.cli.links.change;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.links.arguments.FilterFlags;
import dev.linklet.cli.links.arguments.LinkArgument;
import dev.linklet.cli.links.arguments.LinkName;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.contract.bulk.BulkRequest.BulkFilter;
import dev.linklet.contract.bulk.BulkRequest.ChangeFields;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that changes one link, or all that match its filters. */
abstract class ChangeCommand extends ServiceCommand {
  @Parameters(
      paramLabel = "CODE",
      arity = "0..1",
      description = "The link's code or short URL. Leave it out to choose links by filters.")
  @Nullable String code;

  @Option(
      names = {"-y", "--yes"},
      description = "With filters: go ahead without asking.")
  boolean yes;

  abstract FilterFlags filters();

  abstract int changeOne(LinkName name) throws IOException;

  abstract int changeMatching() throws IOException;

  @Override
  protected final int run() throws IOException {
    if (code == null && filters().isEmpty()) {
      throw badArguments("Name a link by its CODE, or choose links by a filter such as --campaign");
    }
    if (code != null && filters().hasMoreThanDomain()) {
      throw badArguments("Give a CODE or filters, not both");
    }
    return code == null
        ? changeMatching()
        : changeOne(new LinkArgument(api()).read(code, filters().domain()));
  }

  /** Counts the links, asks, and applies the change. */
  int applyToMatching(BulkJob.Action action, @Nullable ChangeFields change) throws IOException {
    var job =
        new BulkJob(
            patientApi(), new BulkFilter(filters().toFields(), null), action, change, err());
    BulkJob.Forecast forecast = job.count();
    BulkJob.Totals expected = forecast.totals();
    err()
        .println(
            "Matching links: "
                + expected.matched()
                + (expected.failed() == 0
                    ? ""
                    : ", of which " + expected.failed() + " would fail"));
    if (forecast.changing() < expected.matched()) {
      err().println("Links that will change: " + forecast.changing());
    }
    if (forecast.example() != null) {
      tell("One target, before: " + forecast.example().before());
      tell("            after:  " + forecast.example().after());
    }
    if (!hasAdminKey()) {
      err()
          .println(
              "Other keys' secret links, which have a limit or a password, are out of this key's"
                  + " reach and are not counted. An admin key reaches them.");
    }
    if (expected.matched() > 0 && !yes) {
      Terminal.confirm(action.question, "Nothing was changed");
    }
    BulkJob.Totals totals = expected.matched() == 0 ? expected : job.apply(expected.matched());
    String summary =
        action.done
            + " "
            + (totals.changed() + " of " + totals.matched())
            + (totals.failed() == 0 ? "." : "; " + totals.failed() + " failed.");
    show(totals, () -> out().println(summary));
    return totals.failed() == 0 ? 0 : 1;
  }
}
