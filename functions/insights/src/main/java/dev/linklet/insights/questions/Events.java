package dev.linklet.insights.questions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.insights.ClickEvent;
import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.insights.EventPage;
import dev.linklet.contract.insights.EventQuery;
import dev.linklet.contract.insights.Interval;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.Domains;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.campaigns.Campaigns;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.Snapshot;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists people's clicks, oldest first. A page costs what its own days hold, however long the range
 * is.
 */
public record Events(
    Figures figures, Campaigns campaigns, GroupNames names, Domains domains, InstantSource clock) {
  private static final int DEFAULT_PAGE = 1000;

  /** Lambda can return 6 MB, and its reply escapes the body once more. */
  private static final int MOST_BYTES = 2_500_000;

  private static final List<Dimension> DIMENSIONS = List.of(Dimension.values());

  private static final String AFTER =
      """
      FROM clicks WHERE NOT bot AND time >= %1$s AND time < %2$s AND (time > %1$s OR (link, writer, number) > (%3$s, %4$s, %5$s))
      """;

  private static final String ORDER = " ORDER BY time, link, writer, number";

  /** The id tells nothing of a link that its caller may not see. */
  private static final String EVENT =
      "md5(concat_ws(' ', link, writer, number)) AS id, 'click' AS type, time, NULL AS code,"
          + " visitor";

  /** A click's place in the order. */
  private record Position(Instant time, String link, String writer, long number) {
    static Position read(String text) {
      String[] parts = text.split(" ", -1);
      return new Position(Instant.parse(parts[0]), parts[1], parts[2], Long.parseLong(parts[3]));
    }

    String text() {
      return time + " " + link + " " + writer + " " + number;
    }
  }

  /** {@code after} is the {@code next} of the page before. */
  public EventPage list(Actor actor, EventQuery query, ClickFilter filter, @Nullable String after) {
    AccessPolicy.require(actor, Permission.READ_LINKS);
    Days days = Days.asked(query.from(), query.to(), query.tz(), Interval.MONTH, clock.instant());
    Position start = after == null ? new Position(days.start(), "", "", 0) : Position.read(after);
    int limit = requireNonNullElse(query.limit(), DEFAULT_PAGE);
    Selection selection =
        new Selection(days, new Selection.Choice(actor, filter), null, Map.of())
            .naming(DIMENSIONS, campaigns::names);
    return figures.answerFromFiles(
        snapshot -> {
          boolean partial = new Tallies(snapshot, selection, domains).haveClicks();
          var chosen = new SelectionSql(snapshot.sql(), selection, domains);
          findPage(snapshot, chosen, start, days.end(), limit + 1);
          List<ClickEvent> events = fitting(read(snapshot.sql(), chosen).limit(limit));
          List<Position> lastAndNext =
              snapshot
                  .sql()
                  .list(
                      Position.class,
                      "FROM page" + ORDER + " LIMIT 2 OFFSET " + Math.max(0, events.size() - 1));
          return new EventPage(
              events,
              lastAndNext.size() == 2 ? lastAndNext.get(0).text() : null,
              Tallies.since(snapshot),
              partial);
        });
  }

  /** Fills the table {@code page} from ever more days, until it has enough. */
  private static void findPage(
      Snapshot snapshot, SelectionSql chosen, Position start, Instant end, int wanted) {
    LocalDate first = LocalDate.ofInstant(start.time(), ZoneOffset.UTC);
    for (int length = 1; ; length *= 4) {
      var days = new Days(first, first.plusDays(length - 1), ZoneOffset.UTC);
      Sql sql = snapshot.use(days.utcDays()::contains, Dataset.CLICKS);
      String source =
          AFTER.formatted(
              chosen.parameter(start.time()),
              chosen.parameter(days.end()),
              chosen.parameter(start.link()),
              chosen.parameter(start.writer()),
              chosen.parameter(start.number()));
      sql.run(
          "CREATE OR REPLACE TEMP TABLE page AS "
              + chosen.select("source.*", List.of(), source)
              + ORDER
              + " LIMIT "
              + wanted,
          chosen.parameters());
      if (!days.end().isBefore(end) || sql.one(Long.class, "SELECT count(*) FROM page") == wanted) {
        return;
      }
    }
  }

  private Stream<ClickEvent> read(Sql sql, SelectionSql chosen) {
    List<ClickEvent> events =
        sql.list(
            ClickEvent.class,
            chosen.select(EVENT, DIMENSIONS, "FROM page")
                + " ORDER BY time, source.link, writer, number",
            chosen.parameters());
    Map<String, String> codes =
        names.codes(sql, events.stream().flatMap(event -> Stream.ofNullable(event.link())));
    return events.stream().map(event -> event.withCode(codes.get(event.link())));
  }

  private static List<ClickEvent> fitting(Stream<ClickEvent> events) {
    var bytes = new AtomicInteger();
    return events
        .takeWhile(
            event -> bytes.addAndGet(ApiJson.write(event).getBytes(UTF_8).length) <= MOST_BYTES)
        .toList();
  }
}
