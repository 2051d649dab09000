package dev.linklet.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How far each walk through the links of an earlier release has come. */
public interface Backfills {
  /**
   * One backfill's state.
   *
   * @param passes how often it has been through all links
   * @param cursor where the next step begins; null for the start
   * @param at when this was reached
   */
  record Progress(int passes, @Nullable String cursor, Instant at) {
    public static final Progress NONE = new Progress(0, null, Instant.EPOCH);
  }

  Progress read(String name);

  /** Does nothing if more passes have been saved. */
  void save(String name, Progress progress);
}
