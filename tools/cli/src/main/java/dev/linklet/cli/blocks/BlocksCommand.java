package dev.linklet.cli.blocks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.links.change.BulkJob;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.contract.service.BlockList;
import dev.linklet.contract.service.Me;
import dev.linklet.contract.service.NewBlock;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "blocks",
    description =
        "List, add and remove hosts that no link may be set to. For the service's admins.",
    subcommands = {BlocksCommand.Add.class, BlocksCommand.Remove.class})
public final class BlocksCommand extends ServiceCommand {
  private static final String HOST = "example.com, or *.example.com for its subdomains.";

  @Override
  protected int run() throws IOException {
    List<BlockList.Block> blocks = api().get("/blocks", BlockList.class).blocks();
    return showRows(blocks, "host", "createdAt");
  }

  @Command(
      name = "add",
      description = "Block a host, and offer to disable the links that lead there.")
  static final class Add extends ServiceCommand {
    @Parameters(paramLabel = "HOST", description = HOST)
    String host = "";

    @Option(names = "--disable-links", description = "Disable its links without asking.")
    boolean disableLinks;

    private record Result(String host, long links, long disabled, long failed) {}

    @Override
    protected int run() throws IOException {
      String blocked =
          api()
              .sendUntilAnswered("POST", "/blocks", new NewBlock(host), BlockList.Block.class)
              .host();
      // A block is the whole service's, so every workspace's links count.
      var jobs = new LinkedHashMap<BulkJob, Long>();
      for (Me.OwnWorkspace workspace : api().me().workspaces()) {
        var job =
            BulkJob.setting(
                patientApi().in(workspace.name()),
                Map.of("targetHost", blocked),
                Map.of("disabled", true),
                err());
        jobs.put(job, job.count().totals().matched());
      }
      jobs.values().removeIf(count -> count == 0);
      long links = jobs.values().stream().mapToLong(count -> count).sum();
      var totals = new BulkJob.Totals(0, 0, 0);
      if (links > 0 && agrees(links)) {
        for (Map.Entry<BulkJob, Long> job : jobs.entrySet()) {
          totals = totals.plus(job.getKey().apply(job.getValue()));
        }
      }
      var result = new Result(blocked, links, totals.changed(), totals.failed());
      show(
          result,
          () ->
              out()
                  .printf(
                      "Blocked %s. Links that lead there: %s; disabled now: %s.%n",
                      blocked, links, result.disabled()));
      return totals.failed() == 0 ? 0 : 1;
    }

    private boolean agrees(long links) {
      if (!disableLinks && !Terminal.isInteractive()) {
        err().println("Its links still work. To disable them, add --disable-links.");
        return false;
      }
      return disableLinks || Terminal.agrees("Disable the " + links + " links that lead there?");
    }
  }

  @Command(name = "remove", description = "Lift a block. Disabled links stay disabled.")
  static final class Remove extends ServiceCommand {
    @Parameters(paramLabel = "HOST", description = HOST)
    String host = "";

    @Override
    protected int run() throws IOException {
      api().delete("/blocks/" + URLEncoder.encode(host, UTF_8));
      return show(Map.of("unblocked", host), () -> out().println("Unblocked " + host));
    }
  }
}
