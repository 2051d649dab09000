package dev.linklet.cli.batch;

import static java.util.stream.Collectors.joining;

import dev.linklet.cli.terminal.Progress;
import dev.linklet.contract.link.LinkResponse;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Tells what became of each row: in the merge file, on standard error, and as counts. */
public final class RowReport {
  private final Map<Outcome.Kind, Long> counts = new EnumMap<>(Outcome.Kind.class);
  private final BiConsumer<List<String>, List<String>> merge;
  private final Progress progress;

  /** {@code merge} gets each row's cells, and those that the merge file adds. */
  RowReport(BiConsumer<List<String>, List<String>> merge, Progress progress) {
    this.merge = merge;
    this.progress = progress;
  }

  public void add(long line, List<String> cells, List<Outcome> outcomes) {
    outcomes.forEach(outcome -> counts.merge(outcome.kind(), 1L, Long::sum));
    String errors =
        outcomes.stream()
            .map(Outcome::error)
            .filter(error -> !error.isEmpty())
            .distinct()
            .collect(joining("; "));
    String shortUrl =
        outcomes.stream()
            .map(Outcome::link)
            .filter(Objects::nonNull)
            .map(LinkResponse::shortUrl)
            .findFirst()
            .orElse("");
    if (!errors.isEmpty()) {
      progress.println("line " + line + ": " + errors);
    }
    merge.accept(cells, List.of(shortUrl, errors));
    progress.advance(1);
  }

  /** The counts for people. {@code made} is a word such as "Imported". */
  public String summary(String made) {
    return summary(made, made(), present(), failed());
  }

  public static String summary(String verb, long made, long present, long failed) {
    return "%s %s, %s already there, %s failed.".formatted(verb, made, present, failed);
  }

  public long made() {
    return count(Outcome.Kind.MADE);
  }

  public long present() {
    return count(Outcome.Kind.PRESENT);
  }

  public long failed() {
    return count(Outcome.Kind.FAILED);
  }

  private long count(Outcome.Kind kind) {
    return counts.getOrDefault(kind, 0L);
  }
}
