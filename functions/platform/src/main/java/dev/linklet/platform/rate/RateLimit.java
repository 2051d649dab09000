package dev.linklet.platform.rate;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Digests;
import java.time.Duration;
import java.time.Instant;

/** So many attempts for each subject in each fixed window of time. */
public record RateLimit(RateCounters counters, String name, int attempts, Duration window) {
  /** Records an attempt, and tells whether it was within the limit. */
  public boolean take(String subject, Instant now) {
    return counters.add(counter(subject, now), windowEnd(now)) <= attempts;
  }

  public boolean isUsedUp(String subject, Instant now) {
    return counters.read(counter(subject, now)) >= attempts;
  }

  /** A 429 that lasts until the window ends. */
  public Refusal refusal(Instant now, String detail) {
    return Refusal.forNow(
        Refusal.Reason.RATE_LIMITED,
        Duration.ofSeconds(windowEnd(now).getEpochSecond() - now.getEpochSecond()),
        detail);
  }

  /** Hashed, because a subject may be a visitor's address. */
  private String counter(String subject, Instant now) {
    return name + "#" + Digests.sha256Hex(subject + " " + windowEnd(now));
  }

  private Instant windowEnd(Instant now) {
    return Instant.ofEpochSecond(
        (now.getEpochSecond() / window.toSeconds() + 1) * window.toSeconds());
  }
}
