package dev.linklet.signin;

import dev.linklet.platform.text.RandomText;
import dev.linklet.platform.text.Seal;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * A sign-in that is under way. It is kept, sealed, in the browser that began it, so beginning one
 * stores nothing.
 *
 * @param view the console's fragment to go on at, with its {@code #}; or empty
 */
record Attempt(String state, String nonce, String verifier, Instant startedAt, String view) {
  static final Duration LIFE = Duration.ofMinutes(15);

  static Attempt begin(String view, Instant now) {
    return new Attempt(
        RandomText.base62(32), RandomText.base62(32), RandomText.base62(64), now, view);
  }

  /** Empty if it is forged or too old. */
  static Optional<Attempt> open(String sealed, Seal seal, Instant now) {
    return seal.open(sealed)
        .map(text -> text.split(" ", 5))
        .map(parts -> new Attempt(parts[0], parts[1], parts[2], Instant.parse(parts[3]), parts[4]))
        .filter(attempt -> now.isBefore(attempt.startedAt().plus(LIFE)));
  }

  String sealed(Seal seal) {
    return seal.close(String.join(" ", state, nonce, verifier, startedAt.toString(), view));
  }
}
