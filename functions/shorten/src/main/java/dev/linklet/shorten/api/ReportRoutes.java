package dev.linklet.shorten.api;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.linklet.access.Caller;
import dev.linklet.code.Code;
import dev.linklet.csv.ReportCsv;
import dev.linklet.fault.Refusal;
import dev.linklet.http.Response;
import dev.linklet.json.Fields;
import dev.linklet.json.ReportJson;
import dev.linklet.link.Link;
import dev.linklet.link.LinkStore;
import dev.linklet.stats.ClickStore;
import dev.linklet.stats.DailyReport;
import dev.linklet.stats.DailyReportBuilder;
import dev.linklet.stats.Days;
import dev.linklet.stats.LinkStats;
import dev.linklet.text.Values;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A link's statistics, and the daily report. */
public record ReportRoutes(LinkRoutes linkRoutes, LinkStore links, ClickStore clicks) {
  private static final int DEFAULT_DAYS = 30;
  private static final int MOST_DAYS = 366;

  // These keep a report within the 6 MB that Lambda can return.
  private static final int MOST_DOMAINS = 2000;
  private static final int MOST_LINKS = 10_000;
  private static final int MOST_URL_CHARACTERS = 1_000_000;

  private enum Format {
    JSON,
    CSV
  }

  public Response stats(Route.Call call) {
    Fields query = call.request().query().only(List.of("from", "to", "tz"));
    ZoneId zone = zone(query);
    LocalDate to = date(query, "to").orElse(LocalDate.ofInstant(call.now(), zone));
    LocalDate from = date(query, "from").orElse(to.minusDays(DEFAULT_DAYS - 1));
    if (from.isAfter(to) || ChronoUnit.DAYS.between(from, to) >= MOST_DAYS) {
      throw Refusal.invalid(
          "from", "must not be after to, and the range can have at most " + MOST_DAYS + " days");
    }
    var days = new Days(from, to, zone);
    var stats = new LinkStats(days);
    clicks.tallies(linkRoutes.visibleLink(call).id(), days, stats::add);
    return Response.json(200, ReportJson.of(stats));
  }

  public Response daily(Route.Call call) {
    Fields query = call.request().query().only(List.of("date", "tz", "format"));
    Format format = query.choice("format", Format.class).orElse(Format.JSON);
    ZoneId zone = zone(query);
    LocalDate date = date(query, "date").orElse(LocalDate.ofInstant(call.now(), zone));
    var book = new DailyReportBuilder();
    clicks.activity(new Days(date, date, zone), book);
    DailyReport report = book.report(date, MOST_DOMAINS);
    report =
        report.withLinks(
            fitting(asSeenBy(call.caller(), report.links().stream().limit(MOST_LINKS).toList())));
    return format == Format.JSON
        ? Response.json(200, ReportJson.of(report))
        : Response.of(200, "text/csv; charset=utf-8", ReportCsv.of(report))
            .with("Content-Disposition", "attachment; filename=\"linklet-" + date + ".csv\"");
  }

  /**
   * A link may have become a secret since it was logged, so each row is judged by the link as it is
   * now.
   */
  private List<DailyReport.LinkRow> asSeenBy(Caller caller, List<DailyReport.LinkRow> rows) {
    Set<Code> codes =
        rows.stream()
            .filter(row -> row.url() == null || !caller.isAdmin())
            .map(row -> new Code(requireNonNull(row.code())))
            .collect(toSet());
    Map<UUID, Link> current =
        links.readAll(codes).stream()
            .flatMap(slot -> Stream.ofNullable(slot.link()))
            .collect(toMap(Link::id, link -> link));
    return rows.stream()
        .map(
            row -> {
              Link link = current.get(row.id());
              boolean visible =
                  link == null ? row.url() != null || caller.isAdmin() : caller.maySee(link);
              String url =
                  row.url() == null && link != null ? link.options().target().text() : row.url();
              return new DailyReport.LinkRow(
                  row.id(), visible ? row.code() : null, visible ? url : null, row.clicks());
            })
        .toList();
  }

  private static List<DailyReport.LinkRow> fitting(List<DailyReport.LinkRow> rows) {
    var characters = new AtomicInteger();
    return rows.stream()
        .takeWhile(
            row -> characters.addAndGet(String.valueOf(row.url()).length()) <= MOST_URL_CHARACTERS)
        .toList();
  }

  private static ZoneId zone(Fields query) {
    return Values.zone("tz", query.text("tz").orElse("UTC"));
  }

  private static Optional<LocalDate> date(Fields query, String name) {
    return query.text(name).map(text -> Values.date(name, text));
  }
}
