package dev.linklet.features.callers;

import dev.linklet.core.actor.Actor;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whoever sent a request, before a workspace is chosen.
 *
 * @param seats who they are in each workspace of their own
 * @param keyName null unless they sent a key
 */
record Caller(List<Actor> seats, @Nullable String keyName, @Nullable String email) {
  static Caller of(Actor only) {
    return new Caller(List.of(only), null, null);
  }

  /** Null asks for the first. */
  Optional<Actor> seat(@Nullable String workspace) {
    return seats.stream()
        .filter(seat -> workspace == null || seat.workspace().name().equals(workspace))
        .findFirst();
  }

  Optional<Actor> serviceAdmin() {
    return seats.stream().filter(Actor::serviceAdmin).findAny();
  }
}
