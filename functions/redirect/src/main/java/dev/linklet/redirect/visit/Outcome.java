package dev.linklet.redirect.visit;

import dev.linklet.core.link.Destination;
import dev.linklet.core.link.Status;
import dev.linklet.core.option.Card;
import dev.linklet.core.option.RedirectStatus;
import dev.linklet.core.target.Target;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How a visit ends. */
public sealed interface Outcome {
  /** The visitor goes on to the target. */
  record Redirect(String location, RedirectStatus status) implements Outcome {}

  /** The visitor gets a page that asks for the password, or else for a press of its button. */
  record Ask(boolean password, @Nullable Card card) implements Outcome {}

  /** The link is there, but is not active, and has nowhere else to send the visitor. */
  record Closed(Status status, @Nullable Instant startsAt) implements Outcome {}

  static Outcome closed(Status status, Destination destination) {
    Target instead =
        status == Status.EXPIRED || status == Status.USED
            ? destination.options().expiredUrl()
            : null;
    return instead == null
        ? new Closed(status, destination.options().startsAt())
        : new Redirect(instead.text(), RedirectStatus.FOUND);
  }

  /** The visitor does not learn the target. */
  enum Stop implements Outcome {
    NOT_FOUND,
    PREFETCH_DECLINED,

    WRONG_PASSWORD
  }
}
