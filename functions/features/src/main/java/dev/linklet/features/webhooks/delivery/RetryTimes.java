package dev.linklet.features.webhooks.delivery;

import dev.linklet.features.webhooks.Delivery;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** When a delivery, or a receiver that is failing, is tried again. */
final class RetryTimes {
  private static final Duration GIVE_UP_AFTER = Duration.ofDays(3);
  private static final Duration FIRST_DELAY = Duration.ofSeconds(2);
  private static final Duration LONGEST_DELAY = Duration.ofHours(4);
  private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(5);
  private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);

  /** A receiver that asks for more is asked again after this. */
  private static final Duration LONGEST_ASKED = Duration.ofDays(1);

  private RetryTimes() {}

  static boolean isOver(Delivery delivery, Instant now) {
    return !now.isBefore(delivery.queuedAt().plus(GIVE_UP_AFTER));
  }

  /** Null once its days are over. {@code asked} is the receiver's Retry-After, or zero. */
  static @Nullable Instant nextAttempt(Delivery failed, Duration asked, Instant now) {
    Duration doubled = FIRST_DELAY.multipliedBy(1L << Math.min(failed.attempts() - 1, 20));
    return isOver(failed, now) ? null : after(now, min(doubled, LONGEST_DELAY), asked);
  }

  /** The pause is a quarter of the time for which it has been failing. */
  static Instant nextProbe(Instant failingSince, Duration asked, Instant now) {
    return after(
        now,
        min(max(Duration.between(failingSince, now).dividedBy(4), SHORTEST_PAUSE), LONGEST_PAUSE),
        asked);
  }

  /** With jitter, so that what failed together does not come back together. */
  private static Instant after(Instant now, Duration own, Duration asked) {
    return now.plus(max(own, min(asked, LONGEST_ASKED)))
        .plusMillis(ThreadLocalRandom.current().nextLong(own.toMillis() / 2));
  }

  private static Duration min(Duration one, Duration other) {
    return one.compareTo(other) < 0 ? one : other;
  }

  private static Duration max(Duration one, Duration other) {
    return one.compareTo(other) > 0 ? one : other;
  }
}
