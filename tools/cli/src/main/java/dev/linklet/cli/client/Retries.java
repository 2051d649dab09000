package dev.linklet.cli.client;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** How often a request is tried, and how long to wait in between. */
public enum Retries {
  /** Someone is waiting for one answer. */
  BRIEF(4, Duration.ofSeconds(5)),

  /** About two minutes, which outlasts a restart or a throttle. */
  PATIENT(16, Duration.ofMinutes(2));

  private static final Duration FIRST_PAUSE = Duration.ofMillis(500);
  private static final Duration LONGEST_OWN_PAUSE = Duration.ofSeconds(10);

  private final int tries;
  private final Duration longestPause;

  Retries(int tries, Duration longestPause) {
    this.tries = tries;
    this.longestPause = longestPause;
  }

  /**
   * The wait before the next try, or empty to give up.
   *
   * @param retryAfter the answer's header; one that is not a number of seconds is ignored
   */
  Optional<Duration> pause(int triesSoFar, String retryAfter) {
    Duration own = backOff(triesSoFar);
    Duration asked =
        Duration.ofSeconds(retryAfter.matches("\\d{1,18}") ? Long.parseLong(retryAfter) : 0);
    return triesSoFar >= tries || asked.compareTo(longestPause) > 0
        ? Optional.empty()
        : Optional.of(Collections.max(List.of(own, asked)));
  }

  static Duration backOff(int triesSoFar) {
    Duration doubled = FIRST_PAUSE.multipliedBy(1L << Math.min(triesSoFar - 1, 16));
    return Collections.min(List.of(doubled, LONGEST_OWN_PAUSE));
  }
}
