package dev.linklet.cli.insights;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.share.NewShare;
import dev.linklet.contract.share.ShareResponse;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "shares",
    description =
        "List, create and delete dashboards that open with no sign-in. Needs an editor key.",
    subcommands = {
      SharesCommand.ListAll.class,
      SharesCommand.Create.class,
      SharesCommand.Delete.class
    })
public final class SharesCommand extends ShareTable {
  @Command(name = "list", description = "List the shares that work.")
  static final class ListAll extends ShareTable {}

  @Command(
      name = "create",
      description =
          "Share the figures of the clicks that match the filters, and print the address this"
              + " once.")
  static final class Create extends ServiceCommand {
    @Parameters(paramLabel = "TITLE", description = "The dashboard's heading.")
    String title = "";

    @Option(
        names = "--ttl",
        paramLabel = "LENGTH",
        description = "How long it works, such as 7d. Default: 30d.")
    @Nullable String ttl;

    @Option(names = "--all", description = "Share all clicks, with no filter.")
    boolean all;

    @Mixin DimensionFlags dimensions = new DimensionFlags();

    @Override
    protected int run() throws IOException {
      ClickFilter filter = dimensions.toFilter(api());
      if (filter.values().isEmpty() != all) {
        throw badArguments("Give either a filter, such as --campaign, or --all");
      }
      var request =
          new NewShare(title, filter, ttl == null ? null : Values.positiveDuration("--ttl", ttl));
      ShareResponse share = api().send("POST", "/shares", request, ShareResponse.class);
      return show(
          share,
          () -> {
            out().println(share.url());
            tell(
                "Anyone who has this address sees those figures until "
                    + share.expiresAt()
                    + ". To end it sooner: linklet shares delete "
                    + share.id());
          });
    }
  }

  @Command(name = "delete", description = "End a share at once.")
  static final class Delete extends ServiceCommand {
    @Parameters(paramLabel = "ID", description = "The id that the list shows.")
    String id = "";

    @Override
    protected int run() throws IOException {
      api().delete("/shares/" + URLEncoder.encode(id, UTF_8));
      return show(Map.of("deleted", id), () -> out().println("Deleted " + id));
    }
  }
}
