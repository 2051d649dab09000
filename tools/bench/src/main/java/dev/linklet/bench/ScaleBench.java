package dev.linklet.bench;

import dev.linklet.bench.cost.HandlerCalls;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.shorten.ShortenHandler;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The handlers with no cache, on two stores of which one holds ten times as many links. */
record ScaleBench(BenchServers servers) {
  private static final int CALLS = 1000;

  void run() throws IOException {
    var small = new Subject(servers.dependencies(servers.store("small", 20_000)), 20_000);
    var large = new Subject(servers.dependencies(servers.store("large", 200_000)), 200_000);
    for (int round = -Figures.ROUNDS; round < Figures.ROUNDS; round++) {
      small.measure(round >= 0);
      large.measure(round >= 0);
    }
    Figures.atMost(1.2, "Uncached redirect, 200,000 links", "us", large.redirects, small.redirects);
    Figures.atMost(1.2, "Create, 200,000 links", "us", large.creates, small.creates);
  }

  private static final class Subject {
    final List<Double> redirects = new ArrayList<>();
    final List<Double> creates = new ArrayList<>();

    private final Random random = new Random(1);
    private final RedirectHandler redirect;
    private final ShortenHandler shorten;
    private final int links;

    Subject(Dependencies dependencies, int links) {
      this.redirect = new RedirectHandler(dependencies);
      this.shorten = new ShortenHandler(dependencies);
      this.links = links;
    }

    void measure(boolean keep) {
      double visit =
          Figures.medianMicros(
              CALLS,
              _n ->
                  HandlerCalls.expect(
                      302,
                      redirect.handleRequest(
                          GatewayEvent.of("GET", "/c" + random.nextInt(links), Map.of()), null)));
      double create = Figures.medianMicros(CALLS / 5, _n -> BenchServers.create(shorten, Map.of()));
      if (keep) {
        redirects.add(visit);
        creates.add(create);
      }
    }
  }
}
