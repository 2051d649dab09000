package dev.linklet.redirect.visit;

import dev.linklet.link.Status;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How a visit ends. */
public sealed interface Outcome {
  /** The visitor goes on to the target. */
  record Redirect(String location) implements Outcome {}

  /** The link is there, but is not active. */
  record Closed(Status status, @Nullable Instant startsAt) implements Outcome {}

  /** The visitor does not learn the target. */
  enum Stop implements Outcome {
    NOT_FOUND,
    ASK_CONFIRMATION,
    ASK_PASSWORD,
    WRONG_PASSWORD
  }
}
