package dev.linklet.redirect.visit;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.event.LinkEvent;
import dev.linklet.link.Destination;
import dev.linklet.link.Rules;
import dev.linklet.visitor.Audience;
import dev.linklet.visitor.Crawlers;
import dev.linklet.visitor.Device;
import dev.linklet.visitor.Languages;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Who is asking for a link.
 *
 * @param query the raw query string
 * @param client the visitor's address, for password guesses and split tests; never logged
 */
public record Visitor(
    Intent intent,
    String query,
    @Nullable String password,
    VisitToken token,
    Supplier<String> client,
    String acceptLanguage,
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

  /** The index of the rule that this visitor meets. */
  int ruleOf(Destination destination) {
    if (destination.rules().isEmpty()) {
      return Rules.DEFAULT;
    }
    String agent = requireNonNullElse(source.agent(), "");
    return destination
        .rules()
        .match(
            new Audience(
                Device.of(agent),
                source.country(),
                Languages.preferred(acceptLanguage).orElse(""),
                Audience.lot(destination.linkId(), client.get(), agent)));
  }
}
