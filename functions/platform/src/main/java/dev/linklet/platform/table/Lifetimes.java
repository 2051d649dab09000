package dev.linklet.platform.table;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times at which things are purged, where null stands for never. */
public final class Lifetimes {
  private Lifetimes() {}

  public static @Nullable Instant longest(Stream<? extends @Nullable Instant> purgeTimes) {
    return purgeTimes
        .map(time -> requireNonNullElse(time, Instant.MAX))
        .max(Comparator.naturalOrder())
        .filter(time -> !time.equals(Instant.MAX))
        .orElse(null);
  }

  public static boolean outlasts(@Nullable Instant purgeAt, @Nullable Instant other) {
    return other != null && (purgeAt == null || purgeAt.isAfter(other));
  }
}
