package dev.linklet.redirect.visit;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.Destination;
import dev.linklet.core.rule.Audience;
import dev.linklet.core.rule.Rules;
import dev.linklet.core.target.FurtherPath;
import dev.linklet.core.visitor.Crawlers;
import dev.linklet.core.visitor.Hardware;
import dev.linklet.core.visitor.HttpTools;
import dev.linklet.core.visitor.Languages;
import dev.linklet.core.visitor.Previewers;
import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Who is asking for a link.
 *
 * @param path what follows the code
 * @param query the raw query string
 * @param client the visitor's address, for password guesses, split tests and the visitor's hash;
 *     never logged
 */
public record Visitor(
    Intent intent,
    FurtherPath path,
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

  Visitor withPath(FurtherPath further) {
    return new Visitor(intent, further, query, password, token, client, acceptLanguage, source);
  }

  /** Whether it has come to draw the link's card. */
  boolean isPreviewer() {
    return intent != Intent.CONFIRM && source.agent() != null && Previewers.matches(source.agent());
  }

  /** The index of the rule that this visitor meets. */
  int ruleOf(Destination destination, Instant now) {
    if (destination.options().rules().isEmpty()) {
      return Rules.DEFAULT;
    }
    String agent = requireNonNullElse(source.agent(), "");
    return destination
        .options()
        .rules()
        .match(
            new Audience(
                Hardware.of(agent).devices(),
                source.country(),
                Languages.preferred(acceptLanguage).orElse(""),
                Audience.lot(destination.linkId(), client.get(), agent),
                now));
  }
}
