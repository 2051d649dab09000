package dev.linklet.recover;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toMap;

import dev.linklet.cli.LinkletCommand;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.links.arguments.FilterFlags;
import dev.linklet.cli.terminal.EscapingWriter;
import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.domain.DomainList;
import dev.linklet.contract.service.Me;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.code.Domains;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.links.LinkRequests;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code scripts/recover} starts. */
@Command(
    name = "linklet-recover",
    description = {
      "Put the links of a running service back as a restored table has them. Filters choose among"
          + " the restored table's links.",
      "LINKLET_URL is the service's address, and LINKLET_API_KEY an admin's key."
    })
public final class RecoverCommand extends ServiceCommand implements ServiceCommand.Root {
  private final Map<String, String> environment;

  @ArgGroup(multiplicity = "1")
  Source source = new Source();

  @Mixin FilterFlags.WithShortNames filters = new FilterFlags.WithShortNames();

  @Option(
      names = "--code",
      paramLabel = "CODE",
      description =
          "Only this link, and also if it has since been deleted, disabled or protected. May be"
              + " repeated.")
  List<String> codes = new ArrayList<>();

  @Option(
      names = "--workspace",
      paramLabel = "NAME",
      description =
          "Only this workspace's links. Default: LINKLET_WORKSPACE, or all that the key may enter.")
  @Nullable String workspace;

  @Option(names = "--dry-run", description = "Say what would be done, and change nothing.")
  boolean dryRun;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  static final class Source {
    @Option(
        names = "--from-table",
        paramLabel = "TABLE",
        description = "A DynamoDB table, which is read with your AWS credentials.")
    @Nullable String table;

    @Option(
        names = "--from-data",
        paramLabel = "FOLDER",
        description = "A copy of a local service's data folder.")
    @Nullable Path data;

    RestoredTable open() throws IOException {
      return data == null ? RestoredTable.onAws(requireNonNull(table)) : RestoredTable.in(data);
    }
  }

  private RecoverCommand(Map<String, String> environment) {
    this.environment = environment;
  }

  public static void main(String[] arguments) {
    System.exit(
        run(
            System.getenv(),
            new OutputStreamWriter(System.out, UTF_8),
            new OutputStreamWriter(System.err, UTF_8),
            arguments));
  }

  /** Gives the exit status. */
  public static int run(
      Map<String, String> environment, Writer out, Writer err, String... arguments) {
    return LinkletCommand.execute(
        new RecoverCommand(environment), new EscapingWriter(out), err, arguments);
  }

  @Override
  public Map<String, String> environment() {
    return environment;
  }

  @Override
  protected int run() throws IOException {
    Api api = workspace == null ? patientApi() : patientApi().in(workspace);
    Predicate<StoredLink> chosen = choice(api);
    var recovery = new LinkRecovery(api, filters.toFields().clicked(), !codes.isEmpty(), dryRun);
    var totals = new EnumMap<Outcome, Integer>(Outcome.class);
    try (RestoredTable table = source.open();
        var progress = new Progress(err(), "Comparing", Progress.UNKNOWN)) {
      table.eachPage(
          page -> {
            for (LinkRecovery.Result result :
                Concurrently.map(page.stream().filter(chosen).toList(), recovery::recover)) {
              totals.merge(result.outcome(), 1, Integer::sum);
              result.line().ifPresent(progress::println);
            }
            progress.advance(page.size());
          });
    }
    totals.remove(Outcome.NOT_CHOSEN);
    show(
        totals.entrySet().stream()
            .collect(toMap(total -> Values.spelling(total.getKey()), Map.Entry::getValue)),
        () -> print(totals));
    return totals.isEmpty() || totals.containsKey(Outcome.REFUSED) ? 1 : 0;
  }

  private Predicate<StoredLink> choice(Api api) throws IOException {
    Me me = api.me();
    if (me.role() != Scope.ADMIN) {
      throw new IOException("This needs an admin's key in LINKLET_API_KEY");
    }
    Map<Boolean, String> hosts =
        api.get("/domains?all=" + me.serviceAdmin(), DomainList.class).domains().stream()
            .collect(
                partitioningBy(
                    DomainList.ListedDomain::isDefault,
                    mapping(DomainList.ListedDomain::domain, joining(","))));
    LinkFilter filter =
        LinkRequests.filter(
            filters.toFields(),
            Domains.of("https://" + hosts.get(true), hosts.getOrDefault(false, "")),
            codes.isEmpty() ? null : codes);
    List<String> workspaces =
        api.hasChosenWorkspace()
            ? List.of(requireNonNull(me.workspace()))
            : me.workspaces().stream().map(Me.OwnWorkspace::name).toList();
    Instant now = Instant.now();
    return stored ->
        workspaces.contains(stored.requireLink().workspace().name()) && filter.admits(stored, now);
  }

  private void print(Map<Outcome, Integer> totals) {
    if (totals.isEmpty()) {
      out().println("No link of the restored table matches.");
    }
    totals.forEach((outcome, count) -> out().println(outcome.words + ": " + count));
  }
}
