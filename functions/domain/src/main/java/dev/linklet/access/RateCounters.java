package dev.linklet.access;

import java.time.Instant;

/** Short-lived counts that all instances share. A lost reply may count one attempt twice. */
public interface RateCounters {
  /** Adds one and returns the new count. The counter is not needed after {@code endsAt}. */
  long add(String name, Instant endsAt);

  long read(String name);
}
