package dev.linklet.redirect.visit;

import dev.linklet.event.LinkEvent;
import dev.linklet.visitor.Crawlers;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Who is asking for a link.
 *
 * @param query the raw query string
 * @param client whom password guesses are counted against; never logged
 */
public record Visitor(
    Intent intent,
    String query,
    @Nullable String password,
    VisitToken token,
    Supplier<String> client,
    LinkEvent.Source source) {
  /** What the request's method says the visitor wants. */
  public enum Intent {
    /** HEAD. */
    PEEK,
    /** GET. */
    OPEN,
    /** POST: the button was pressed. */
    CONFIRM
  }

  /** Whether this may be software looking ahead, with no person who would get the target. */
  boolean isLookingAhead() {
    return switch (intent) {
      case PEEK -> true;
      case OPEN -> source.isAutomatic(Crawlers::matches);
      case CONFIRM -> false;
    };
  }
}
