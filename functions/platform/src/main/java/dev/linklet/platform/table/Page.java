package dev.linklet.platform.table;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A part of a list.
 *
 * @param next the cursor to go on from, or null at the end. Before that, a page may be short or
 *     empty
 */
public record Page<T>(List<T> items, @Nullable String next) {

  /** Text that sorts as things were made, differs between them and never changes. */
  public static String position(Instant createdAt, UUID id) {
    return String.format(Locale.ROOT, "%015d_%s", createdAt.toEpochMilli(), id);
  }

  public <R> Page<R> map(Function<T, R> change) {
    return new Page<>(items.stream().map(change).toList(), next);
  }
}
