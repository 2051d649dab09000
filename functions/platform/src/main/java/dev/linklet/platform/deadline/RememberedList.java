package dev.linklet.platform.deadline;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A short list of stored things, of which any instance may add one at any time. */
public final class RememberedList<T> {
  /**
   * How long another instance can go on believing in something that has been changed or removed.
   */
  public static final Duration LIFE = Duration.ofSeconds(30);

  private final Remembered<List<T>> list;

  public RememberedList(Supplier<List<T>> read, InstantSource clock) {
    this.list = new Remembered<>(read, LIFE, clock);
  }

  /** With {@code current}, the store is asked. */
  public List<T> all(boolean current) {
    return current ? list.readNow() : list.get();
  }

  /** As it was no earlier than this. */
  public List<T> since(Instant time) {
    return list.since(time);
  }

  /** What is not remembered may be new, so it is looked for in the store too. */
  public Optional<T> find(Predicate<T> wanted) {
    return list.get().stream()
        .filter(wanted)
        .findFirst()
        .or(() -> recent().stream().filter(wanted).findFirst());
  }

  public List<T> recent() {
    return list.recent();
  }

  public void forget() {
    list.forget();
  }
}
