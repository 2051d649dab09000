package dev.linklet.core.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The write that gave a link its revision.
 *
 * @param by the key that asked for it; null if there was none, or it is not known
 * @param operation names the bulk change that it was a part of, if any
 */
public record Change(Action action, Instant at, @Nullable String by, @Nullable String operation) {
  /** What the write did. */
  public enum Action {
    CREATED,
    EDITED,
    DELETED,
    RESTORED
  }

  public static Change of(Action action, Instant at, @Nullable String by) {
    return new Change(action, at, by, null);
  }
}
