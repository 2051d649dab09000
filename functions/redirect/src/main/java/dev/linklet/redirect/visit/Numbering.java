package dev.linklet.redirect.visit;

import dev.linklet.core.link.Serial;
import dev.linklet.platform.text.RandomText;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Numbers things 1, 2, 3... within each series, so that any set of them folds into a few ranges.
 */
final class Numbering {
  /** Past this many series the numbering starts over under a new name, which bounds memory. */
  private static final int CAPACITY = 100_000;

  private final Map<UUID, Long> numbers = new HashMap<>();

  /**
   * Chosen at first use, never at start-up, or instances restored from one snapshot would share it.
   */
  private @Nullable String writer;

  synchronized Serial next(UUID series) {
    if (writer == null || numbers.size() >= CAPACITY) {
      writer = RandomText.base62(10);
      numbers.clear();
    }
    return new Serial(writer, numbers.merge(series, 1L, Long::sum));
  }
}
