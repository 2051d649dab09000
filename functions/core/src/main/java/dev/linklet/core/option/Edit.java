package dev.linklet.core.option;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A field that a request sent: with a value, or as null to clear it. */
public record Edit<T>(@Nullable T value) {
  public <R> Edit<R> map(Function<T, R> change) {
    return new Edit<>(value == null ? null : change.apply(value));
  }
}
