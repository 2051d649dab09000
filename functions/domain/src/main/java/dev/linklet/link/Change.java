package dev.linklet.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The write that gave a link its revision.
 *
 * @param operation names the bulk change that it was a part of, if any
 */
public record Change(Instant at, @Nullable String operation) {
  public static Change at(Instant time) {
    return new Change(time, null);
  }
}
