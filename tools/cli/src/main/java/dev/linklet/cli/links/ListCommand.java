package dev.linklet.cli.links;

import dev.linklet.cli.client.Query;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.links.arguments.FilterFlags;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "list", description = "List links, newest first.")
public final class ListCommand extends ServiceCommand {
  @Mixin FilterFlags.WithShortNames filters = new FilterFlags.WithShortNames();

  @Option(
      names = "--limit",
      description = "How many to show. Default: 50. To get them all, use export.")
  String limit = "50";

  @Override
  protected int run() throws IOException {
    int most = Values.integer("--limit", limit, 1, 100_000);
    var links = new ArrayList<LinkResponse>();
    Query filter = filters.toQuery().with("limit", Math.min(most + 1, 1000));
    api()
        .eachLink(
            filter,
            link -> {
              links.add(link);
              return links.size() <= most;
            });
    if (links.size() > most) {
      links.remove(most);
      err().println("There are more than these " + most + "; raise --limit to see them.");
    }
    var columns = new ArrayList<>(List.of("code", "type", "status", "clicks", "title", "url"));
    if (links.stream().anyMatch(link -> link.domain() != null)) {
      columns.add(1, "domain");
    }
    if (links.stream().map(LinkResponse::ownerName).distinct().count() > 1) {
      columns.add(columns.indexOf("title"), "ownerName");
    }
    return showRows(links, columns.toArray(String[]::new));
  }
}
