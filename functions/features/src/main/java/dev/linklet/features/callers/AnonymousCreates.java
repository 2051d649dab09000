package dev.linklet.features.callers;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.platform.rate.RateCounters;
import dev.linklet.platform.rate.RateLimit;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Supplier;

/** Lets callers without a key make a few links a minute, where the settings allow it. */
public record AnonymousCreates(RateCounters counters, Settings settings, InstantSource clock) {
  /** Empty if this takes a key. Each call counts against the client's limit. */
  public Optional<Actor> admit(Permission permission, Supplier<String> client) {
    if (!settings.anonymous() || !AccessPolicy.allows(Actor.ANONYMOUS, permission)) {
      return Optional.empty();
    }
    var limit =
        new RateLimit(counters, "create", settings.anonymousPerMinute(), Duration.ofMinutes(1));
    Instant now = clock.instant();
    if (!limit.take(client.get(), now)) {
      throw limit.refusal(
          now,
          "Without a key, an address can make "
              + settings.anonymousPerMinute()
              + " links a minute; wait, or send a key");
    }
    return Optional.of(Actor.ANONYMOUS);
  }
}
