package dev.linklet.redirect.visit;

/** How a visit ends. */
public sealed interface Outcome {
  /** The visitor goes on to the target. */
  record Redirect(String location) implements Outcome {}

  /** The visitor does not learn the target. */
  enum Stop implements Outcome {
    NOT_FOUND,
    GONE,
    ASK_CONFIRMATION,
    ASK_PASSWORD,
    WRONG_PASSWORD
  }
}
