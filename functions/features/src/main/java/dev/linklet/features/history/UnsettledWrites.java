package dev.linklet.features.history;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toCollection;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.Change;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.links.store.AllLinks;
import dev.linklet.features.links.store.HistoryStore;
import dev.linklet.platform.deadline.Concurrently;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Asks the store what became of writes whose requests never learnt it, and tells what they would
 * have logged.
 */
public record UnsettledWrites(AllLinks links, HistoryStore history) {
  /** More changes than this, between a write and its line's arrival, hide that write. */
  private static final int MOST_REVISIONS = 100;

  /**
   * The events, with each unsettled write replaced by what was stored. Telling an event twice is
   * harmless.
   */
  public List<LinkEvent> settle(List<LinkEvent> events) {
    Map<Boolean, List<LinkEvent>> parts =
        events.stream().collect(partitioningBy(LinkEvent.Unsettled.class::isInstance));
    List<LinkEvent> told = requireNonNull(parts.get(false));
    List<LinkEvent> unsettled = requireNonNull(parts.get(true));
    if (unsettled.isEmpty()) {
      return told;
    }
    Set<Object> known =
        told.stream().map(UnsettledWrites::identity).collect(toCollection(HashSet::new));
    return Stream.concat(
            told.stream(),
            Concurrently.map(unsettled, this::storedSince).stream()
                .flatMap(List::stream)
                .filter(event -> known.add(identity(event))))
        .toList();
  }

  private List<LinkEvent> storedSince(LinkEvent write) {
    LinkAddress address = write.link().address();
    if (address == null) {
      return List.of();
    }
    UUID id = write.link().id();
    StoredLink current = links.read(address);
    Stream<LinkEvent> changes =
        Stream.concat(
                Stream.of(current).filter(stored -> stored.isAbout(id)),
                history.before(id, Long.MAX_VALUE, MOST_REVISIONS).stream())
            .filter(revision -> !revision.change().at().isBefore(write.at()))
            .map(
                revision ->
                    revision.change().action() == Change.Action.CREATED
                        ? LinkEvent.Created.of(revision.requireLink())
                        : LinkEvent.Changed.of(revision, true));
    // Its visitor was not redirected, so a spent visit matters only if it ended the link.
    Stream<LinkEvent> lastVisit =
        current.receipts().values().stream()
            .filter(receipt -> current.isAbout(id) && !receipt.at().isBefore(write.at()))
            .map(
                receipt ->
                    LinkEvent.Visited.spending(
                        current.requireLink(), receipt, LinkEvent.Source.NOBODY))
            .filter(LinkEvent.Visited::last)
            .map(LinkEvent.class::cast);
    return Stream.concat(changes, lastVisit).toList();
  }

  private static Object identity(LinkEvent event) {
    Object occasion =
        event instanceof LinkEvent.Changed change
            ? change.revision()
            : event instanceof LinkEvent.Visited visit ? visit.serial() : "";
    return List.of(event.link().id(), occasion);
  }
}
