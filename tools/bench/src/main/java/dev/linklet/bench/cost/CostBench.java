package dev.linklet.bench.cost;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Prints what each workload costs, at a usual size and at ten times that. */
public record CostBench(URI dynalite) {
  public void run() {
    System.out.printf(
        "%-52s %9s %11s %11s %12s %12s%n",
        "", "calls", "read units", "write units", "bytes read", "$ a million");
    for (int scale : List.of(1, 10)) {
      int links = 100 * scale;
      int days = 1826 * scale / 10;

      print("A create, of " + links, work -> work.create(links));
      print("A campaign's recipient, of " + links, work -> work.createRecipient(links));
      print("A first click, of " + links, work -> work.firstClick(links, /* inCampaign= */ false));
      print(
          "A first click in a campaign, of " + links,
          work -> work.firstClick(links, /* inCampaign= */ true));
      try (var work = new Workloads(dynalite)) {
        Workloads.Comparison list = work.list(links, days);
        print("A list of " + links + " with no clicks", list.before());
        print("A list of " + links + " with " + days + " days of clicks", list.after());
      }
      print("A total after " + days + " days", work -> work.total(days));
      print("A later click in a campaign of " + links, work -> work.laterClick(links));
      print(
          5 * links + " wrong keys and as many health checks",
          work -> work.wrongKeysAndHealthChecks(5 * links));
    }
  }

  private void print(String name, Function<Workloads, Cost> workload) {
    try (var work = new Workloads(dynalite)) {
      print(name, workload.apply(work));
    }
  }

  private static void print(String name, Cost cost) {
    System.out.printf(
        Locale.ROOT,
        "%-52s %9.2f %11.2f %11.2f %12.0f %12.2f%n",
        name,
        cost.calls(),
        cost.readUnits(),
        cost.writeUnits(),
        cost.bytes(),
        cost.dollarsPerMillion());
  }
}
