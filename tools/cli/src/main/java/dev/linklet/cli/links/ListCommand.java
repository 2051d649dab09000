package dev.linklet.cli.links;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.links.arguments.FilterFlags;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.search.SearchPage;
import dev.linklet.contract.search.Sort;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "list", description = "List links, newest first unless --sort is given.")
public final class ListCommand extends ServiceCommand {
  private static final int LARGEST_PAGE = 1000;

  @Mixin FilterFlags.WithShortNames filters = new FilterFlags.WithShortNames();

  @Option(
      names = "--limit",
      description = "How many to show. Default: 50. To get them all, use export.")
  String limit = "50";

  @Option(
      names = "--sort",
      paramLabel = "FIELD",
      description =
          "Search all links, and sort them by createdAt, clicks, lastClickAt, expiresAt, code or"
              + " title. Then -q also looks in tags, campaigns and external ids, and --owner takes"
              + " a name.")
  @Nullable String sort;

  @Option(names = "--order", paramLabel = "ORDER", description = "asc or desc.")
  @Nullable String order;

  @Override
  protected int run() throws IOException {
    int most = Values.integer("--limit", limit, 1, 100_000);
    return print(sort == null && order == null ? newest(most) : sorted(most));
  }

  private List<LinkResponse> newest(int most) throws IOException {
    var links = new ArrayList<LinkResponse>();
    Query filter = filters.toQuery().with("limit", Math.min(most + 1, LARGEST_PAGE));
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
    return links;
  }

  private List<LinkResponse> sorted(int most) throws IOException {
    var links = new ArrayList<LinkResponse>();
    Api api = api();
    SearchPage page = null;
    do {
      Query query =
          filters
              .toQuery()
              .with("sort", sort)
              .with("order", order)
              .with("limit", Math.min(most - links.size(), LARGEST_PAGE))
              .with("cursor", page == null ? null : page.next());
      page = api.get("/search" + query, SearchPage.class);
      links.addAll(page.links());
    } while (page.next() != null && links.size() < most);
    if (page.next() != null) {
      err()
          .println(
              "These are " + most + " of " + page.total() + " links; raise --limit to see more.");
    }
    return links;
  }

  private int print(List<LinkResponse> links) {
    var columns = new ArrayList<>(List.of("code", "type", "status", "clicks", "title", "url"));
    if (links.stream().anyMatch(link -> link.domain() != null)) {
      columns.add(1, "domain");
    }
    if (links.stream().map(LinkResponse::ownerName).distinct().count() > 1) {
      columns.add(columns.indexOf("title"), "ownerName");
    }
    if (sort != null && !columns.contains(Sort.named(sort).field())) {
      columns.add(columns.indexOf("title"), Sort.named(sort).field());
    }
    return showRows(links, columns.toArray(String[]::new));
  }
}
