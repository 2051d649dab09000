package dev.linklet.faults;

import static java.util.stream.Collectors.groupingBy;

import dev.linklet.faults.History.Kind;
import dev.linklet.faults.History.Op;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Holds one link's requests against its limit: at most that many visitors get in, and whoever spent
 * a visit gets the target.
 */
record LimitChecker(List<Op> ops) {
  private static final Duration WINDOW = Duration.ofSeconds(30);

  /** All the requests that carried one {@code visit}. */
  private record Tries(List<Op> all) {
    boolean gotIn() {
      return all.stream().anyMatch(Op::isRedirect);
    }

    boolean wasRefusedInWindow() {
      return all.stream().anyMatch(op -> op.status() == 410 && isInWindow(op));
    }

    /** A 503 may hide a spent visit, unless a 410 in the window says that none was spent. */
    long mostSpent() {
      if (wasRefusedInWindow() && !gotIn()) {
        return 0;
      }
      long possible = all.stream().filter(op -> op.isRedirect() || op.status() == 503).count();
      long late = all.stream().filter(op -> !isInWindow(op)).count();
      return Math.min(possible, 1 + late);
    }

    /** The window opens at the spend, which is no earlier than the first try. */
    private boolean isInWindow(Op op) {
      return all.stream().allMatch(other -> op.end().isBefore(other.start().plus(WINDOW)));
    }
  }

  List<String> violations() {
    int limit = ops.stream().filter(op -> op.status() == 201).mapToInt(Op::limit).max().orElse(0);
    if (limit == 0) {
      return List.of();
    }
    List<Tries> visitors =
        ops.stream()
            .filter(op -> op.kind() == Kind.VISIT)
            .collect(groupingBy(Op::visitor))
            .values()
            .stream()
            .map(Tries::new)
            .toList();
    long admitted = visitors.stream().filter(Tries::gotIn).count();
    String link = ops.get(0).address().key() + " allows " + limit + " and let in " + admitted;
    var found = new ArrayList<String>();
    if (admitted > limit) {
      found.add("too many visitors: " + link);
    }
    // The run ends by spending what is left, so every visit must be accounted for.
    if (visitors.stream().mapToLong(Tries::mostSpent).sum() < limit) {
      found.add("a visit was burnt: " + link);
    }
    visitors.stream()
        .filter(tries -> tries.gotIn() && tries.wasRefusedInWindow())
        .forEach(tries -> found.add("a repeat was refused: " + tries));
    return found;
  }
}
