package dev.linklet.local.memory;

import dev.linklet.link.LinkIndex;
import dev.linklet.link.Reservations;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reservations in a map, from which nothing is purged. */
final class MemoryReservations implements Reservations {
  private final Map<String, Reservation> held = new ConcurrentHashMap<>();
  private final LinkIndex index;

  MemoryReservations(LinkIndex index) {
    this.index = index;
  }

  @Override
  public Optional<Reservation> read(String fingerprint) {
    return Optional.ofNullable(held.get(fingerprint));
  }

  @Override
  public boolean replace(
      String fingerprint, @Nullable Reservation previous, Reservation next, Extras extras) {
    boolean won =
        previous == null
            ? held.putIfAbsent(fingerprint, next) == null
            : held.replace(fingerprint, previous, next);
    if (won && extras.entry() != null) {
      index.add(List.of(extras.entry()), 0);
    }
    return won;
  }

  @Override
  public void keepUntil(String fingerprint, UUID linkId, @Nullable Instant purgeAt) {}

  @Override
  public void remove(String fingerprint, UUID linkId, long revision) {
    read(fingerprint)
        .filter(found -> found.linkId().equals(linkId) && found.freeAtRevision() < revision)
        .ifPresent(found -> held.remove(fingerprint, found));
  }
}
