package dev.linklet.redirect.visit;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.event.LinkEvent;
import dev.linklet.link.Destination;
import dev.linklet.link.Rules;
import dev.linklet.visitor.Audience;
import dev.linklet.visitor.Crawlers;
import dev.linklet.visitor.Device;
import dev.linklet.visitor.HttpTools;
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

  /**
   * Whether this request may spend a limited link's visit. Mail scanners pose as browsers, so a
   * browser must press the button unless the link is direct.
   */
  boolean maySpend(boolean direct) {
    String agent = source.agent();
    return switch (intent) {
      case PEEK -> false;
      case OPEN ->
          !source.prefetch()
              && (agent == null || (direct ? !Crawlers.matches(agent) : HttpTools.matches(agent)));
      case CONFIRM -> true;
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
