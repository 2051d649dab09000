package dev.linklet.features.people;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One sign-in of one browser. What it may do is decided at each request, by the members of that
 * moment.
 */
public record Session(String subject, @Nullable String email, Instant createdAt) {
  public static final Duration LIFE = Duration.ofHours(12);
}
