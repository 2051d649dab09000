package dev.linklet.stats;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** The days that a request for statistics names. Null stands for the default. */
public record StatsRange(@Nullable LocalDate from, @Nullable LocalDate to, @Nullable ZoneId zone) {
  public Days days(Instant now) {
    return Days.between(from, to, requireNonNullElse(zone, ZoneOffset.UTC), now);
  }
}
