package dev.linklet.bench;

import dev.linklet.bench.cost.HandlerCalls;
import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.objects.FolderObjects;
import dev.linklet.platform.objects.ObjectStore;
import dev.linklet.platform.queue.SqsMessageQueue;
import dev.linklet.redirect.RedirectHandler;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * The insights function on a year of made-up clicks: a link's statistics, and how fast more clicks
 * are taken in.
 */
record FilesBench(BenchServers servers) {

  private static final int BATCH = 20_000;
  private static final int LINKS = 1000;

  void run() throws IOException {
    Map<String, String> environment = servers.store("store", LINKS);
    Dependencies dependencies = servers.dependencies(environment);
    var objects = new FolderObjects(servers.folder("files"));
    new MadeUpYear(servers, dependencies).writeTo(objects, MadeUpYear.CLICKS);

    InsightsHandler writer =
        servers.own(new InsightsHandler(dependencies, objects, servers.folder("writer")));
    for (int round = 1; round <= Figures.ROUNDS; round++) {
      Map<String, String> messages = visits(dependencies);
      double micros = Figures.medianMicros(1, _call -> writer.take(messages));
      System.out.printf(
          Locale.ROOT,
          "Taking in %d clicks on %d links, round %d: %.0f /s%n",
          BATCH,
          LINKS,
          round,
          BATCH * 1e6 / micros);
    }
    statistics(dependencies, objects, "30 days", "");
    statistics(
        dependencies, objects, "a year", "from=" + LocalDate.now(ZoneOffset.UTC).minusDays(365));
  }

  private static Map<String, String> visits(Dependencies dependencies) {
    var lines = new ArrayList<String>();
    var redirect =
        new RedirectHandler(
            Dependencies.of(
                dependencies.settings(), dependencies.clock(), dependencies.table(), lines::add));
    for (int n = 0; n < BATCH; n++) {
      HandlerCalls.expect(
          302,
          redirect.handleRequest(
              GatewayEvent.of("GET", "/c" + n / (BATCH / LINKS), Map.of()), null));
    }
    var messages = new HashMap<String, String>();
    new ClicksHandler(
            dependencies,
            text -> messages.put("" + messages.size(), text),
            SqsMessageQueue.at(null))
        .handleRequest(LogBatches.of(lines), null);
    return messages;
  }

  /** A cold call is a new instance's first: it starts the engine, and copies the days' files. */
  private void statistics(
      Dependencies dependencies, ObjectStore objects, String range, String query)
      throws IOException {
    var event =
        GatewayEvent.of("GET", "/api/v1/links/c0/stats", Map.of("x-api-key", HandlerCalls.KEY));
    event.rawQueryString = query;
    try (var reader = new InsightsHandler(dependencies, objects, servers.folder("reader"))) {
      IntConsumer call = _n -> HandlerCalls.expect(200, reader.answer(event));
      double cold = Figures.medianMicros(1, call);
      System.out.printf(
          Locale.ROOT,
          "A link's statistics of %s: cold %.0f ms, warm %.0f ms%n",
          range,
          cold / 1e3,
          Figures.medianMicros(15, call) / 1e3);
    }
  }
}
