package dev.linklet.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.linklet.bench.cost.HandlerCalls;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.search.SearchPage;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.objects.FolderObjects;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Searches among made-up links, against bare DuckDB on the same files, which must give the same
 * answers.
 */
record SearchBench(BenchServers servers) {
  private static final int LINKS = Integer.getInteger("bench.links", 1_000_000);

  private static final List<Search> SEARCHES =
      List.of(
          new Search("A rare word", "item-4241-", false),
          new Search("A common word", "newsletter", false),
          new Search("A sort by clicks", "", true));

  private record Search(String name, String word, boolean byClicks) {
    List<String> answerOf(InsightsHandler handler) {
      var event = GatewayEvent.of("GET", "/api/v1/search", Map.of("x-api-key", HandlerCalls.KEY));
      event.rawQueryString = "q=" + word + (byClicks ? "&sort=clicks" : "");
      try {
        SearchPage page =
            ApiJson.readResponse(HandlerCalls.expect(200, handler.answer(event)), SearchPage.class);
        return Stream.concat(Stream.of(page.total()), page.links().stream().map(LinkResponse::id))
            .map(String::valueOf)
            .toList();
      } catch (JsonProcessingException e) {
        throw new UncheckedIOException(e);
      }
    }

    List<String> answerOf(BareQueries bare) {
      return bare.search(word, byClicks);
    }
  }

  void run() throws IOException, SQLException {
    Dependencies dependencies = servers.dependencies(servers.store("store", 0));
    Path files = servers.folder("files");
    var links = new MadeUpLinks(dependencies, LINKS, dependencies.clock().instant());
    links.writeTo(new FolderObjects(files), servers.folder("filling"));
    try (var handler =
            new InsightsHandler(dependencies, new FolderObjects(files), servers.folder("reader"));
        var bare = new BareQueries(files)) {
      for (Search search : SEARCHES) {
        List<String> expected = search.answerOf(bare);
        // The table gets only the page. A search that read another link would miss it, and give a
        // lower total.
        expected.stream().skip(1).map(UUID::fromString).forEach(links::store);
        if (!search.answerOf(handler).equals(expected)) {
          throw new IllegalStateException("Bare DuckDB has another answer to " + search);
        }
        List<List<Double>> millis =
            Figures.millisInTurn(
                5, List.of(_call -> search.answerOf(handler), _call -> search.answerOf(bare)));
        Figures.atMost(
            1.5,
            search.name() + ", " + expected.get(0) + " hits",
            "ms",
            millis.get(0),
            millis.get(1));
      }
    }
  }
}
