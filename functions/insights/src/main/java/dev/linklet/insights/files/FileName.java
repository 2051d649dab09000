package dev.linklet.insights.files;

import static java.util.stream.Collectors.joining;

import dev.linklet.contract.files.Dataset;
import dev.linklet.platform.text.RandomText;
import dev.linklet.platform.text.Values;
import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Parquet file's key, such as {@code clicks/day=2030-06-01/1906545600000-x7Qa.parquet}. A file
 * never changes.
 *
 * @param day null unless it holds one day's folded rows
 * @param base the last batch before the one that it was written for
 */
record FileName(String key, Dataset dataset, boolean recent, @Nullable LocalDate day, long base) {
  private static final Pattern KEY =
      Pattern.compile(
          "("
              + Stream.of(Dataset.values()).map(Dataset::toString).collect(joining("|"))
              + ")/(recent|all|day=([+\\d-]+))/(\\d{1,18})-\\w+\\.parquet");

  static String newKey(String folder, long base) {
    return folder + base + "-" + RandomText.base62(8) + ".parquet";
  }

  /** Empty for any other object. */
  static Optional<FileName> of(String key) {
    Matcher parts = KEY.matcher(key);
    return !parts.matches()
        ? Optional.empty()
        : Optional.of(
            new FileName(
                key,
                Values.choice("dataset", parts.group(1), Dataset.class),
                parts.group(2).equals("recent"),
                parts.group(3) == null ? null : LocalDate.parse(parts.group(3)),
                Long.parseLong(parts.group(4))));
  }
}
