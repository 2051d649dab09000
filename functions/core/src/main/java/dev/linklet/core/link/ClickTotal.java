package dev.linklet.core.link;

import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * People's clicks, and when the first and the last of them came. Both times are null if there were
 * none.
 */
public record ClickTotal(long clicks, @Nullable Instant first, @Nullable Instant last) {
  public static final ClickTotal NONE = new ClickTotal(0, null, null);

  public static ClickTotal one(Instant at) {
    return new ClickTotal(1, at, at);
  }

  public ClickTotal plus(ClickTotal other) {
    return new ClickTotal(
        clicks + other.clicks,
        Stream.of(first, other.first)
            .filter(Objects::nonNull)
            .min(Comparator.naturalOrder())
            .orElse(null),
        Stream.of(last, other.last)
            .filter(Objects::nonNull)
            .max(Comparator.naturalOrder())
            .orElse(null));
  }
}
