package dev.linklet.cli.doctor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs checks, and passes on each finding as it comes. */
final class Findings {
  /** Gives what it saw, or throws what is wrong. */
  interface Check<T> {
    T run() throws IOException;
  }

  private final List<Finding> all = new ArrayList<>();
  private final Consumer<Finding> listener;

  Findings(Consumer<Finding> listener) {
    this.listener = listener;
  }

  /** Empty if it failed. A result that is text goes into the finding. */
  <T> Optional<T> check(String name, String cure, Check<T> check) {
    try {
      T result = check.run();
      add(new Finding(name, Finding.Level.OK, result instanceof String text ? text : "", null));
      return Optional.of(result);
    } catch (IOException e) {
      add(Finding.failed(name, e, cure));
      return Optional.empty();
    }
  }

  void add(Finding finding) {
    all.add(finding);
    listener.accept(finding);
  }

  List<Finding> all() {
    return List.copyOf(all);
  }

  boolean anyFailed() {
    return all.stream().anyMatch(finding -> finding.level() == Finding.Level.FAILED);
  }
}
