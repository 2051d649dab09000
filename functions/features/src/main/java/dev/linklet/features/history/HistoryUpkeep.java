package dev.linklet.features.history;

import static java.util.stream.Collectors.toMap;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.links.store.AllLinks;
import dev.linklet.features.links.store.HistoryStore;
import dev.linklet.platform.deadline.Concurrently;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.BinaryOperator;

/**
 * Makes a link's history end when the link does. It is done here so that an edit need not wait for
 * it.
 */
public record HistoryUpkeep(AllLinks links, HistoryStore history, Duration retention) {
  /**
   * Each further round takes a change made while the one before ran, whose own event will follow.
   */
  private static final int ROUNDS = 3;

  public void follow(List<LinkEvent> events) {
    Collection<LinkEvent.Changed> latest =
        events.stream()
            .filter(LinkEvent.Changed.class::isInstance)
            .map(LinkEvent.Changed.class::cast)
            .filter(LinkEvent.Changed::lifeChanged)
            .collect(
                toMap(
                    change -> change.link().id(),
                    change -> change,
                    BinaryOperator.maxBy(
                        Comparator.comparing(
                                (LinkEvent.Changed change) ->
                                    change.kind() == LinkEvent.Changed.Kind.ERASE)
                            .thenComparing(LinkEvent.Changed::revision))))
            .values();
    Concurrently.forEach(latest, this::follow);
  }

  private void follow(LinkEvent.Changed change) {
    UUID id = change.link().id();
    if (change.kind() == LinkEvent.Changed.Kind.ERASE) {
      // An edit that raced with the erase may have left a copy.
      history.erase(id);
      return;
    }
    LinkAddress address = change.link().address();
    if (address == null) {
      return;
    }
    long followed = -1;
    for (int round = 0; round < ROUNDS; round++) {
      StoredLink stored = links.read(address);
      if (stored.revision() == followed) {
        return;
      }
      history.keepUntil(
          id,
          stored.isAbout(id)
              ? stored.purgeAt()
              : change.at().plus(retention).truncatedTo(ChronoUnit.SECONDS));
      followed = stored.revision();
    }
  }
}
