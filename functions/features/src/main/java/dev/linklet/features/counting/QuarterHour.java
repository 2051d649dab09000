package dev.linklet.features.counting;

import java.time.Instant;
import java.time.LocalDate;

/**
 * A quarter of an hour, the grain at which clicks are kept. Every time zone's days begin on one, so
 * any zone's day can be added up exactly.
 *
 * @param index quarters since 1970
 */
public record QuarterHour(long index) {
  private static final long SECONDS = 15 * 60;
  public static final int PER_DAY = 96;

  public static QuarterHour of(Instant time) {
    return new QuarterHour(Math.floorDiv(time.getEpochSecond(), SECONDS));
  }

  public static QuarterHour of(LocalDate utcDay, int ofDay) {
    return new QuarterHour(utcDay.toEpochDay() * PER_DAY + ofDay);
  }

  public Instant start() {
    return Instant.ofEpochSecond(index * SECONDS);
  }

  public LocalDate utcDay() {
    return LocalDate.ofEpochDay(Math.floorDiv(index, PER_DAY));
  }

  /** From 0 to 95. */
  public int ofDay() {
    return Math.floorMod(index, PER_DAY);
  }
}
