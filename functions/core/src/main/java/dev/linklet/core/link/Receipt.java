package dev.linklet.core.link;

import java.time.Duration;
import java.time.Instant;

/**
 * The record of one visit, by which a repeat of it is recognised.
 *
 * @param number which of a limited link's visits it spent, from 1; zero if it spent none
 * @param rule the index of the rule that it met, so that a repeat gets the same target
 */
public record Receipt(Instant at, int number, int rule) {
  /** How long a visitor can repeat a visit. */
  public static final Duration WINDOW = Duration.ofSeconds(30);

  public boolean isRecent(Instant now) {
    return now.isBefore(at.plus(WINDOW));
  }
}
