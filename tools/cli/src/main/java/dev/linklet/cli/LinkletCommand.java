package dev.linklet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.cli.blocks.BlocksCommand;
import dev.linklet.cli.campaigns.CampaignCommand;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.command.Heap;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.doctor.DoctorCommand;
import dev.linklet.cli.domains.DomainsCommand;
import dev.linklet.cli.export.ExportCommand;
import dev.linklet.cli.imports.ImportCommand;
import dev.linklet.cli.insights.EventsCommand;
import dev.linklet.cli.insights.InsightsCommand;
import dev.linklet.cli.insights.SharesCommand;
import dev.linklet.cli.keys.KeysCommand;
import dev.linklet.cli.links.GetCommand;
import dev.linklet.cli.links.HistoryCommand;
import dev.linklet.cli.links.ListCommand;
import dev.linklet.cli.links.QrCommand;
import dev.linklet.cli.links.RestoreCommand;
import dev.linklet.cli.links.ShortenCommand;
import dev.linklet.cli.links.StatsCommand;
import dev.linklet.cli.links.TagsCommand;
import dev.linklet.cli.links.change.DeleteCommand;
import dev.linklet.cli.links.change.EditCommand;
import dev.linklet.cli.links.change.MoveCommand;
import dev.linklet.cli.report.ReportCommand;
import dev.linklet.cli.teams.AuditCommand;
import dev.linklet.cli.teams.MembersCommand;
import dev.linklet.cli.teams.WhoAmICommand;
import dev.linklet.cli.teams.WorkspacesCommand;
import dev.linklet.cli.terminal.EscapingWriter;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.cli.webhooks.WebhooksCommand;
import dev.linklet.contract.service.Release;
import dev.linklet.platform.text.Labels;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line. */
@Command(
    name = "linklet",
    description = "Makes and manages short links.",
    versionProvider = LinkletCommand.Version.class,
    subcommands = {
      ShortenCommand.class,
      GetCommand.class,
      ListCommand.class,
      EditCommand.class,
      DeleteCommand.class,
      MoveCommand.class,
      HistoryCommand.class,
      RestoreCommand.class,
      TagsCommand.class,
      DomainsCommand.class,
      CampaignCommand.class,
      InsightsCommand.class,
      EventsCommand.class,
      SharesCommand.class,
      StatsCommand.class,
      ReportCommand.class,
      QrCommand.class,
      KeysCommand.class,
      WhoAmICommand.class,
      WorkspacesCommand.class,
      MembersCommand.class,
      AuditCommand.class,
      BlocksCommand.class,
      WebhooksCommand.class,
      ImportCommand.class,
      ExportCommand.class,
      DoctorCommand.class,
      CompletionCommand.class
    },
    footer = {
      "",
      "LINKLET_URL is the service's address (default: http://127.0.0.1:8000).",
      "LINKLET_API_KEY is your key.",
      "The exit status is 0 on success, 1 on failure and 2 for bad arguments."
    })
public final class LinkletCommand implements ServiceCommand.Root {
  private final Map<String, String> environment;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Option(
      names = "--workspace",
      paramLabel = "NAME",
      scope = CommandLine.ScopeType.INHERIT,
      description = "The workspace to work in. Default: LINKLET_WORKSPACE, or the key's own.")
  @Nullable String workspace;

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"linklet " + Release.VERSION};
    }
  }

  private LinkletCommand(Map<String, String> environment) {
    this.environment = environment;
  }

  public static void main(String[] arguments) {
    // System.out would hide a failed write, as to a full disk.
    var out =
        new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
    System.exit(
        execute(
            new LinkletCommand(System.getenv()),
            Terminal.escapingUnlessFile(Path.of("/dev/stdout"), out),
            new OutputStreamWriter(System.err, UTF_8),
            arguments));
  }

  /** Gives the exit status. */
  public static int run(
      Map<String, String> environment, Writer out, Writer err, String... arguments) {
    return execute(new LinkletCommand(environment), new EscapingWriter(out), err, arguments);
  }

  /** Runs any root command, and tells its failure in one line. */
  public static int execute(ServiceCommand.Root root, Writer out, Writer err, String... arguments) {
    var command =
        new CommandLine(root)
            .setOut(new PrintWriter(out, true))
            .setErr(new PrintWriter(new EscapingWriter(err), true))
            // Colours are escape sequences too.
            .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
            .setExpandAtFiles(false)
            .setExecutionExceptionHandler(
                (failure, failed, _parsed) -> fail(failed, explain(failure)));
    try {
      return command.execute(arguments);
    } catch (OutOfMemoryError e) {
      return fail(
          command,
          "This needs more than Java's limit of "
              + Heap.megabytes()
              + " MB of memory. "
              + Heap.CURE);
    }
  }

  private static int fail(CommandLine command, String message) {
    command.getErr().println("linklet: " + Terminal.safe(message));
    return 1;
  }

  private static String explain(Throwable failure) {
    if (failure instanceof UncheckedIOException wrapper) {
      return explain(requireNonNull(wrapper.getCause()));
    }
    if (failure instanceof NoSuchFileException) {
      return failure.getMessage() + " does not exist";
    }
    if (failure instanceof AccessDeniedException) {
      return "no permission for " + failure.getMessage();
    }
    return requireNonNullElse(failure.getMessage(), failure.toString());
  }

  @Override
  public Map<String, String> environment() {
    if (workspace == null) {
      return environment;
    }
    var chosen = new HashMap<>(environment);
    chosen.put(Api.WORKSPACE, Labels.required("--workspace", workspace, 100));
    return chosen;
  }
}
