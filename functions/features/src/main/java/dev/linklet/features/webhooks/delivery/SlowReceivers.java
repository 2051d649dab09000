package dev.linklet.features.webhooks.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/**
 * The receivers that this instance leaves to the schedule, where they keep no other waiting. The
 * first pause is short: the schedule sends slowly, and a busy receiver may have stalled only once.
 */
final class SlowReceivers {
  private static final Duration SLOW = Duration.ofSeconds(5);
  private static final Duration FIRST_PAUSE = Duration.ofSeconds(10);
  private static final Duration LONG_PAUSE = Duration.ofMinutes(5);

  /** One that is slow again so soon after its pause is slow by habit. */
  private static final Duration SOON = Duration.ofMinutes(1);

  private final Map<String, Instant> pausedUntil = new HashMap<>();

  synchronized boolean isPaused(String id, Instant now) {
    return now.isBefore(endOfPause(id));
  }

  synchronized void learn(String id, Duration took, Instant now) {
    // Attempts that began before the pause ended met the same stall.
    if (took.compareTo(SLOW) > 0 && !isPaused(id, now.minus(took))) {
      boolean again = now.isBefore(endOfPause(id).plus(SOON));
      pausedUntil.put(id, now.plus(again ? LONG_PAUSE : FIRST_PAUSE));
    }
  }

  private Instant endOfPause(String id) {
    return pausedUntil.getOrDefault(id, Instant.EPOCH);
  }
}
