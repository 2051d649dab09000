package dev.linklet.features.statistics;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.report.DailyReport;
import dev.linklet.contract.report.DailyReportBuilder;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.target.Target;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.counting.ClickStore;
import dev.linklet.features.counting.Days;
import dev.linklet.features.links.store.LinkStore;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One day's report, as its caller may see it. */
public record DailyReports(LinkStore links, ClickStore clicks, InstantSource clock) {
  // These keep a report within the 6 MB that Lambda can return.
  private static final int MOST_DOMAINS = 2000;
  private static final int MOST_LINKS = 10_000;
  private static final int MOST_URL_CHARACTERS = 1_000_000;

  /** Null stands for today, and for UTC. */
  public DailyReport of(Actor actor, @Nullable LocalDate date, @Nullable ZoneId zone) {
    AccessPolicy.require(actor, Permission.READ_LINKS);
    ZoneId chosen = requireNonNullElse(zone, ZoneOffset.UTC);
    LocalDate day = requireNonNullElse(date, LocalDate.ofInstant(clock.instant(), chosen));
    var builder = new DailyReportBuilder();
    clicks.activity(new Days(day, day, chosen), builder);
    DailyReport whole = builder.report(day, MOST_DOMAINS);
    Set<UUID> listed =
        whole.links().stream().limit(MOST_LINKS).map(DailyReport.LinkRow::id).collect(toSet());
    var view = new ReportView(actor, links, clicks);
    builder.hide(view.hiddenAmong(builder.keys(), listed));
    DailyReport report = builder.report(day, MOST_DOMAINS);
    return report.withLinks(
        fitting(report.links().stream().limit(MOST_LINKS).map(view::show).toList()));
  }

  private static List<DailyReport.LinkRow> fitting(List<DailyReport.LinkRow> rows) {
    var characters = new AtomicInteger();
    return rows.stream()
        .takeWhile(
            row ->
                characters.addAndGet(
                        String.valueOf(row.url()).length()
                            + Target.encode(String.valueOf(row.address())).length())
                    <= MOST_URL_CHARACTERS)
        .toList();
  }
}
