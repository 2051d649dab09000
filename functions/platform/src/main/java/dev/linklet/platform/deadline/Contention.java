package dev.linklet.platform.deadline;

import dev.linklet.platform.fault.Refusal;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** What a request does when other writers keep coming between its read and its write. */
public final class Contention {
  private static final long FIRST_PAUSE_NANOS = Duration.ofMillis(10).toNanos();
  private static final int MOST_DOUBLINGS = 4;

  private Contention() {}

  /** Waits before each round but the first, for a random time so that rivals fall out of step. */
  public static void pauseBefore(int round) {
    if (round > 0) {
      LockSupport.parkNanos(
          ThreadLocalRandom.current()
              .nextLong(FIRST_PAUSE_NANOS << Math.min(round, MOST_DOUBLINGS)));
    }
  }

  public static Refusal refusal(String what) {
    return Refusal.forNow(
        Refusal.Reason.CONTENDED,
        Duration.ofSeconds(1),
        what + " kept changing under this request; send it again");
  }
}
