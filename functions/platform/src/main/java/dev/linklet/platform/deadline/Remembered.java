package dev.linklet.platform.deadline;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The result of a read, kept for a while. Nothing is locked during the read, so a slow one holds up
 * no other request past its deadline.
 */
public final class Remembered<T> {
  /** Bounds what a flood of requests can make an instance read. */
  private static final int READS_PER_SECOND = 4;

  private record Held<T>(T value, Instant readAt) {}

  private final Supplier<T> read;
  private final Duration life;
  private final InstantSource clock;
  private volatile @Nullable Held<T> held;
  private long second;
  private int readsThisSecond;

  public Remembered(Supplier<T> read, Duration life, InstantSource clock) {
    this.read = read;
    this.life = life;
    this.clock = clock;
  }

  public T get() {
    Held<T> known = held;
    return known != null && clock.instant().isBefore(known.readAt().plus(life))
        ? known.value()
        : readNow();
  }

  /** Reads again, unless that has been done after this time. */
  public T since(Instant time) {
    Held<T> known = held;
    return known != null && known.readAt().isAfter(time) ? get() : readNow();
  }

  /** Reads again, unless that has been done a few times in this second already. */
  public T recent() {
    return mayRead() ? readNow() : get();
  }

  public T readNow() {
    Instant readAt = clock.instant();
    T value = read.get();
    held = new Held<>(value, readAt);
    return value;
  }

  /** However old it is. Nothing is read. */
  public Optional<T> last() {
    return Optional.ofNullable(held).map(Held::value);
  }

  public void forget() {
    held = null;
  }

  private synchronized boolean mayRead() {
    long now = clock.instant().getEpochSecond();
    readsThisSecond = now == second ? readsThisSecond + 1 : 1;
    second = now;
    return readsThisSecond <= READS_PER_SECOND;
  }
}
