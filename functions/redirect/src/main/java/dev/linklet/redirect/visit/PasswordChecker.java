package dev.linklet.redirect.visit;

import dev.linklet.core.option.PasswordHash;
import dev.linklet.platform.rate.RateCounters;
import dev.linklet.platform.rate.RateLimit;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/**
 * Checks passwords, allowing few wrong guesses from one address and not many more from all
 * together.
 */
public final class PasswordChecker {
  private static final Duration WINDOW = Duration.ofMinutes(15);

  private final RateLimit perClient;
  private final RateLimit perLink;

  public PasswordChecker(RateCounters counters) {
    this.perClient = new RateLimit(counters, "guess", 10, WINDOW);
    this.perLink = new RateLimit(counters, "guesses", 100, WINDOW);
  }

  /**
   * Only a wrong guess is written down. Guesses sent all at once would pass a check made before the
   * slow hash, so the limit is checked again after it, with the same refusal for right and wrong.
   */
  boolean admits(UUID linkId, PasswordHash password, String guess, String client, Instant now) {
    // Guesses at an earlier password tell nothing about this one.
    String link = linkId + " " + password.text();
    String pair = link + " " + client;
    BooleanSupplier guessesLeft =
        () -> !perClient.isUsedUp(pair, now) && !perLink.isUsedUp(link, now);
    if (guessesLeft.getAsBoolean()) {
      boolean right = password.matches(guess);
      if (right
          ? guessesLeft.getAsBoolean()
          : perClient.take(pair, now) && perLink.take(link, now)) {
        return right;
      }
    }
    throw perClient.refusal(now, "Too many wrong passwords; try again later");
  }
}
