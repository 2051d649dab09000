package dev.linklet.insights.shlink;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.insights.engine.Where;
import dev.linklet.insights.files.Snapshot;
import dev.linklet.insights.search.LinkFinder;
import dev.linklet.platform.table.Page;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The links that Shlink's lists and figures cover. */
record ListedLinks(LinkFinder finder, InstantSource clock) {
  /** Longer than a link takes to reach the catalogue. */
  private static final Duration NEW = Duration.ofMinutes(10);

  private static final int FIRST_READ = 20;
  private static final int MOST_NEW = 1000;

  /** Shlink has no word for a password or a disabled link, so a copy of one would be open. */
  private static final String CAN_BE_LISTED = "NOT has_password AND NOT disabled";

  Where visibleTo(Actor actor, LinkFilter filter) {
    return finder.conditions().of(actor, filter).and(CAN_BE_LISTED);
  }

  LinkFinder.Found find(
      Actor actor, LinkFilter filter, Consumer<Where> further, LinkFinder.Wanted wanted) {
    return finder.find(
        actor, filter, further.andThen(where -> where.and(CAN_BE_LISTED)), newest(), wanted);
  }

  <T> T ask(Function<Snapshot, T> question) {
    return finder.ask(newest(), question);
  }

  /** A client expects the link that it has just made on its next page. */
  private List<StoredLink> newest() {
    Instant since = clock.instant().minus(NEW);
    var found = new ArrayList<StoredLink>();
    String cursor = null;
    do {
      Page<StoredLink> page =
          finder
              .table()
              .sources()
              .links()
              .list(cursor, found.isEmpty() ? FIRST_READ : MOST_NEW - found.size());
      List<StoredLink> made =
          page.items().stream()
              .filter(stored -> stored.requireLink().createdAt().isAfter(since))
              .toList();
      found.addAll(made);
      cursor = made.size() < page.items().size() ? null : page.next();
    } while (cursor != null && found.size() < MOST_NEW);
    return found;
  }
}
