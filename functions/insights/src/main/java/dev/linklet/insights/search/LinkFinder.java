package dev.linklet.insights.search;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.files.LinkNote;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.clicks.LinkNotes;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.features.links.find.LinkSearch;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.Migrations;
import dev.linklet.insights.catalogue.Catalogue;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.engine.Where;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.files.Snapshot;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds links in the catalogue, and shows them as the table has them. */
public record LinkFinder(
    ClickFiles files,
    Catalogue catalogue,
    LinkNotes notes,
    Migrations migrations,
    LinkConditions conditions,
    LinkSearch table) {
  private static final String HITS =
      """
      SELECT * REPLACE (value::VARCHAR AS value) FROM (
        FROM (SELECT %s, %s AS value FROM %s WHERE %s)
        WHERE %s ORDER BY %s LIMIT %s OFFSET %s)
      """;

  /** How often a page is sought again because the catalogue was behind the table. */
  private static final int ROUNDS = 4;

  /**
   * A page that is out of date twice has met a bulk change, so this many more hits are checked at
   * once.
   */
  private static final int READ_AHEAD = 1000;

  /** A page of {@code size} links, which follows a position or a number of links. */
  public record Wanted(Ordering ordering, @Nullable Position after, long skip, int size) {}

  /**
   * A page, and how many links match in all.
   *
   * @param next null at the end
   */
  public record Found(List<LinkDetails> links, long total, @Nullable Position next) {}

  public Found find(Actor actor, LinkFilter filter, Wanted wanted) {
    return find(actor, filter, _where -> {}, List.of(), wanted);
  }

  /**
   * Finds only links that also meet further conditions.
   *
   * @param latest links that the catalogue may not know yet
   */
  public Found find(
      Actor actor,
      LinkFilter asked,
      Consumer<Where> further,
      List<StoredLink> latest,
      Wanted wanted) {
    LinkFilter filter = table.resolved(asked);
    Where where = conditions.of(actor, filter);
    further.accept(where);
    List<StoredLink> known = latest;
    if (filter.addresses() != null) {
      known = List.copyOf(catalogue.read(filter.addresses().stream()).values());
      where.and(
          "list_contains(%s, link::VARCHAR)",
          known.stream().map(stored -> stored.requireLink().id().toString()).toList());
    }
    return ask(
        known,
        snapshot -> {
          if (wanted.ordering().needsTotals() || filter.clicked() != null) {
            snapshot.use(Dataset.TOTALS);
          }
          return page(snapshot, where, wanted);
        });
  }

  /** The question gets the view {@code links}, which has these links and the latest notes too. */
  public <T> T ask(List<StoredLink> latest, Function<Snapshot, T> question) {
    migrations.require(Migration.CLICK_FILES);
    // First, since a note is removed once the files have it.
    List<LinkNote> noted = notes.list();
    return files.read(
        snapshot -> {
          catalogue.catchUp(snapshot, latest, noted);
          return question.apply(snapshot);
        });
  }

  private Found page(Snapshot snapshot, Where where, Wanted wanted) {
    var checked = new CheckedHits(catalogue, snapshot);
    Position reached = wanted.after();
    for (int round = 0; ; round++) {
      int toCheck = wanted.size() + (round < 2 ? 0 : READ_AHEAD);
      List<Hit> hits = hits(snapshot.sql(), where, wanted, toCheck + 1);
      List<Hit> first = hits.stream().limit(toCheck).toList();
      if (round == ROUNDS || checked.check(first)) {
        List<StoredLink> shown = fitting(first.stream().limit(wanted.size()).map(checked::linkOf));
        boolean sawAll = hits.size() <= toCheck && wanted.after() == null && wanted.skip() == 0;
        Position last = shown.isEmpty() ? reached : hits.get(shown.size() - 1).position();
        return new Found(
            table.reader().details(shown),
            sawAll ? hits.size() : count(snapshot.sql(), where),
            hits.size() > shown.size() ? last : null);
      }
      reached = first.get(first.size() - 1).position();
    }
  }

  private static List<Hit> hits(Sql sql, Where where, Wanted wanted, int most) {
    Ordering ordering = wanted.ordering();
    String after = wanted.after() == null ? "true" : ordering.after(wanted.after(), where);
    return sql.list(
        Hit.class,
        HITS.formatted(
            Hit.COLUMNS,
            ordering.value(),
            ordering.source(),
            where,
            after,
            ordering.orderBy(),
            most,
            wanted.skip()),
        where.parameters());
  }

  private static long count(Sql sql, Where where) {
    return sql.one(Long.class, "SELECT count(*) FROM links WHERE " + where, where.parameters());
  }

  /** The links up to the first that is unchecked, or that an answer has no room for. */
  private static List<StoredLink> fitting(Stream<Optional<StoredLink>> links) {
    var characters = new AtomicInteger();
    return links
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow)
        .takeWhile(
            stored ->
                characters.addAndGet(LinkSearch.characters(stored)) <= LinkSearch.MOST_CHARACTERS)
        .toList();
  }
}
