package dev.linklet.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;

/** Takes medians, and prints them beside their baselines and targets. */
final class Figures {
  static final int ROUNDS = 5;

  private Figures() {}

  static double median(List<Double> samples) {
    return samples.stream().sorted().toList().get(samples.size() / 2);
  }

  /** The median time of one call, in microseconds. */
  static double medianMicros(int calls, IntConsumer call) {
    var times = new ArrayList<Double>();
    for (int i = 0; i < calls; i++) {
      long start = System.nanoTime();
      call.accept(i);
      times.add((System.nanoTime() - start) / 1e3);
    }
    return median(times);
  }

  /** For each kind of call, its median in each round. The kinds take turns. */
  static List<List<Double>> inTurn(int rounds, int callsInRound, List<IntConsumer> kinds) {
    List<List<Double>> times =
        kinds.stream().<List<Double>>map(_kind -> new ArrayList<>()).toList();
    for (int turn = 0; turn < rounds * kinds.size(); turn++) {
      times
          .get(turn % kinds.size())
          .add(medianMicros(callsInRound, kinds.get(turn % kinds.size())));
    }
    return times;
  }

  /** The same in milliseconds, for the usual number of rounds. */
  static List<List<Double>> millisInTurn(int callsInRound, List<IntConsumer> kinds) {
    return inTurn(ROUNDS, callsInRound, kinds).stream()
        .map(rounds -> rounds.stream().map(micros -> micros / 1e3).toList())
        .toList();
  }

  static void atMost(
      double target, String measure, String unit, List<Double> ours, List<Double> baseline) {
    String verdict = median(ours) <= target * median(baseline) ? "met" : "MISSED";
    print(measure, unit, ours, baseline, ", target at most " + target + "x: " + verdict);
  }

  /** For a figure that says more about dynalite or the load generator than about Linklet. */
  static void withoutTarget(String measure, String unit, List<Double> ours, List<Double> baseline) {
    print(measure, unit, ours, baseline, "");
  }

  static void megabytes(int limit, String measure, long bytes) {
    System.out.printf(
        Locale.ROOT,
        "%-34s %9.1f MB   target at most %d MB: %s%n",
        measure,
        bytes / 1e6,
        limit,
        bytes <= limit * 1e6 ? "met" : "MISSED");
  }

  private static void print(
      String measure, String unit, List<Double> ours, List<Double> baseline, String target) {
    System.out.printf(
        Locale.ROOT,
        "%-34s %9.1f %-4s baseline %9.1f   %.2fx%s   (rounds: %.0f to %.0f)%n",
        measure,
        median(ours),
        unit,
        median(baseline),
        median(ours) / median(baseline),
        target,
        Collections.min(ours),
        Collections.max(ours));
  }
}
