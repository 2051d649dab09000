package dev.linklet.bench;

import dev.linklet.bench.cost.CostBench;
import dev.linklet.bench.day.DayBench;
import dev.linklet.local.server.Dynalite;
import dev.linklet.runtime.LambdaProcess;
import java.util.List;

/** What {@code scripts/bench} runs. docs/performance.md has the method and the figures. */
public final class Bench {
  private static final List<String> PARTS =
      List.of(
          "warm",
          "first",
          "gateway",
          "scale",
          "campaign",
          "counting",
          "files",
          "insights",
          "search",
          "cost",
          "day");

  private Bench() {}

  public static void main(String[] arguments) throws Exception {
    List<String> parts = arguments.length == 0 ? PARTS : List.of(arguments);
    if (!PARTS.containsAll(parts)) {
      System.err.println("The parts are " + String.join(", ", PARTS));
      System.exit(2);
    }
    System.out.printf(
        "%s cores; functions run on %s%n",
        Runtime.getRuntime().availableProcessors(), LambdaProcess.java());
    for (String part : parts) {
      try (var servers = new BenchServers()) {
        switch (part) {
          case "warm" -> new LambdaBench(servers).warm();
          case "first" -> new LambdaBench(servers).first();
          case "gateway" -> new GatewayBench(servers).run();
          case "campaign" -> new CampaignBench(servers).run();
          case "counting" -> new CountingBench(servers).run();
          case "files" -> new FilesBench(servers).run();
          case "insights" -> new InsightsBench(servers).run();
          case "search" -> new SearchBench(servers).run();
          case "day" -> new DayBench(servers.folder("day")).run();
          case "cost" ->
              new CostBench(servers.own(Dynalite.start(servers.folder("store"))).endpoint()).run();
          default -> new ScaleBench(servers).run();
        }
      }
    }
  }
}
