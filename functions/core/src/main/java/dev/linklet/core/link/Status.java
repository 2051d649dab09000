package dev.linklet.core.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Where a link stands at a given moment. */
public enum Status {
  ACTIVE,
  SCHEDULED,
  EXPIRED,
  USED,
  DISABLED,
  /** Only lists and histories show a link in this state. */
  DELETED;

  static Status byTime(@Nullable Instant startsAt, @Nullable Instant expiresAt, Instant now) {
    if (expiresAt != null && !now.isBefore(expiresAt)) {
      return EXPIRED;
    }
    return startsAt != null && now.isBefore(startsAt) ? SCHEDULED : ACTIVE;
  }

  public boolean hasEnded() {
    return this != ACTIVE && this != SCHEDULED;
  }
}
