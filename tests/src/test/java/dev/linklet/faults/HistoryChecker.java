package dev.linklet.faults;

import static java.util.stream.Collectors.groupingBy;

import dev.linklet.faults.History.Kind;
import dev.linklet.faults.History.Op;
import dev.linklet.faults.History.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Holds a history against Linklet's promises. Each code on each domain is a register, whose value
 * is a target or nothing.
 */
record HistoryChecker(History history) {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(3L * History.SPEED);
  private static final Duration HOT_BOUND = Duration.ofSeconds(1);
  private static final Duration MISSED_REDIS_BOUND = Duration.ofSeconds(60);
  private static final Duration OUTAGE_CACHE = Duration.ofDays(1);

  /**
   * How long an instance may go on skipping a server after trouble: its breaker's pause, and a slow
   * probe.
   */
  private static final Duration RECOVERY = Duration.ofSeconds(6);

  private static final Map<Kind, Set<Integer>> STATUSES =
      Map.of(
          Kind.CREATE,
          Set.of(201, 409, 503),
          Kind.EDIT,
          Set.of(200, 404, 503),
          Kind.DELETE,
          Set.of(204, 404, 503),
          Kind.VISIT,
          Set.of(302, 303, 404, 410, 503),
          Kind.READ,
          Set.of(200, 404));

  List<String> violations() {
    var found = new ArrayList<String>();
    for (Op op : history.ops) {
      if (!STATUSES.get(op.kind()).contains(op.status())) {
        found.add("wrong status: " + op);
      }
      if (Duration.between(op.start(), op.end()).compareTo(TIME_LIMIT) > 0) {
        found.add("too slow: " + op);
      }
    }
    history.ops.stream()
        .filter(op -> op.address() != null)
        .collect(groupingBy(Op::address))
        .values()
        .forEach(
            ops -> {
              checkOwnership(ops, found);
              checkValues(ops, found);
              found.addAll(new LimitChecker(ops).violations());
            });
    found.addAll(new ExternalIdChecker(history).violations());
    return found;
  }

  private static void checkOwnership(List<Op> ops, List<String> found) {
    List<Op> creates = ops.stream().filter(op -> op.status() == 201).toList();
    long deletes =
        ops.stream().filter(op -> op.kind() == Kind.DELETE && op.status() != 404).count();
    if (creates.size() > deletes + 1) {
      found.add("one code was given out twice: " + creates);
    }
  }

  private void checkValues(List<Op> ops, List<String> found) {
    List<Op> writes =
        ops.stream().filter(op -> op.kind() != Kind.VISIT && op.kind() != Kind.READ).toList();
    boolean limited = ops.stream().anyMatch(op -> op.limit() > 0);
    for (Op op : ops) {
      if (op.status() == 410 && !limited) {
        found.add("a live link was gone: " + op);
      }
      boolean sawNothing = op.status() == 404;
      if (sawNothing || op.isRedirect() || op.kind() == Kind.READ) {
        String seen = sawNothing ? null : op.url();
        // What was seen must have been written by then, and not overwritten too long before.
        Optional<Instant> writtenBy =
            writes.stream()
                .filter(
                    write -> Objects.equals(write.url(), seen) && !write.start().isAfter(op.end()))
                .map(HistoryChecker::settled)
                .max(Comparator.naturalOrder())
                .or(() -> sawNothing ? Optional.of(Instant.MIN) : Optional.empty());
        if (writtenBy.isEmpty()) {
          found.add("another link's target: " + op);
        } else {
          writes.stream()
              .filter(
                  later ->
                      later.status() < 300
                          && later.start().isAfter(writtenBy.get())
                          && later.end().plus(bound(later, op, limited)).isBefore(op.start()))
              .findAny()
              .ifPresent(
                  later ->
                      found.add(
                          (sawNothing ? "a live link was not found: " : "an old target: ")
                              + op
                              + " after "
                              + later));
        }
      }
    }
  }

  /** A write that ended in 503 may still land at any later time. */
  private static Instant settled(Op write) {
    return write.status() == 503 ? Instant.MAX : write.end();
  }

  private Duration bound(Op write, Op reader, boolean limited) {
    if (reader.kind() != Kind.VISIT || limited) {
      return Duration.ZERO;
    }
    if (!troubled(history.redisTroubles, write.start(), reader.end())) {
      return HOT_BOUND;
    }
    return reader.isRedirect() && troubled(history.storeTroubles, reader.start(), reader.end())
        ? OUTAGE_CACHE
        : MISSED_REDIS_BOUND;
  }

  private static boolean troubled(Collection<Span> troubles, Instant from, Instant to) {
    return troubles.stream()
        .anyMatch(span -> span.overlaps(from.minus(RECOVERY), to.plus(RECOVERY)));
  }
}
