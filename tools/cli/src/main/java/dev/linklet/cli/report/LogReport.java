package dev.linklet.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.linklet.contract.report.ClickKey;
import dev.linklet.contract.report.CountedRanges;
import dev.linklet.contract.report.DailyReport;
import dev.linklet.contract.report.DailyReportBuilder;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.event.EventLine;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.visitor.Crawlers;
import dev.linklet.platform.fault.Refusal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Builds a daily report from log lines. Its memory grows with the number of links, not of lines.
 */
final class LogReport {
  private static final Pattern SHORTURL_TIME =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)[ T](\\d\\d:\\d\\d:\\d\\d)");

  /**
   * What follows the time in a line of mykurisu/shorturl. Editors turn its tabs into spaces, so any
   * blank separates. Only the last word is searched, which keeps the time linear.
   */
  private static final Pattern SHORTURL_EVENT =
      Pattern.compile("(?s)(?>.*\\s)\\S*(?<!\\w)(createUrl|getUrl)\\*\\*(\\S+)");

  private final @Nullable LocalDate wanted;
  private final Predicate<Workspace> workspaces;
  private final ZoneId zone;
  private final ZoneId logZone;
  private final LoadingCache<String, Boolean> crawlers =
      Caffeine.newBuilder().maximumSize(5000).build(Crawlers::matches);
  private final Map<UUID, CountedRanges> counted = new HashMap<>();
  private DailyReportBuilder builder = new DailyReportBuilder();
  private @Nullable LocalDate earliest;
  private @Nullable LocalDate latest;

  /**
   * @param wanted null for the latest day in the log
   * @param logZone the zone of times that name none
   */
  LogReport(
      @Nullable LocalDate wanted, Predicate<Workspace> workspaces, ZoneId zone, ZoneId logZone) {
    this.workspaces = workspaces;
    this.wanted = wanted;
    this.zone = zone;
    this.logZone = logZone;
  }

  /**
   * Tells whether the line was about a link.
   *
   * @throws Refusal if it was, but is broken
   */
  boolean add(String line) {
    Optional<LinkEvent> own = EventLine.read(line, null);
    own.ifPresent(this::add);
    return own.isPresent() || (line.contains("Url**") && addShorturl(line));
  }

  private void add(LinkEvent event) {
    if (!isOnTheDay(event.at()) || !workspaces.test(event.link().workspace())) {
      return;
    }
    ClickKey link = ClickKey.of(event.link());
    if (event instanceof LinkEvent.Created) {
      builder.created(link);
    } else if (event instanceof LinkEvent.Visited visit
        && counted.computeIfAbsent(link.linkId(), _id -> new CountedRanges()).add(visit.serial())
        && !visit.source().isAutomatic(crawlers::get)) {
      builder.clicked(link, 1);
    }
  }

  /**
   * These lines have only an id, which stands in for the code, and no way to tell a repeated line.
   */
  private boolean addShorturl(String line) {
    Matcher time = SHORTURL_TIME.matcher(line);
    Matcher event = SHORTURL_EVENT.matcher(line.stripTrailing());
    if (!time.find() || !event.region(time.end(), event.regionEnd()).matches()) {
      throw Refusal.invalid(
          "A shorturl line",
          "must start with a time such as 2021-04-25 22:31:03.306 and end with an id");
    }
    Instant at;
    try {
      at = LocalDateTime.parse(time.group(1) + "T" + time.group(2)).atZone(logZone).toInstant();
    } catch (DateTimeException e) {
      throw Refusal.invalid("The time", time.group(1) + " " + time.group(2) + " does not exist");
    }
    if (isOnTheDay(at)) {
      var link =
          new ClickKey(
              UUID.nameUUIDFromBytes(event.group(2).getBytes(UTF_8)), event.group(2), null);
      if (event.group(1).equals("createUrl")) {
        builder.created(link);
      } else {
        builder.clicked(link, 1);
      }
    }
    return true;
  }

  private boolean isOnTheDay(Instant time) {
    LocalDate date = LocalDate.ofInstant(time, zone);
    earliest = earliest == null || date.isBefore(earliest) ? date : earliest;
    if (latest == null || date.isAfter(latest)) {
      latest = date;
      if (wanted == null) {
        builder = new DailyReportBuilder();
        counted.clear();
      }
    }
    return date.equals(wanted == null ? latest : wanted);
  }

  /** How many links of the day are held in memory. A retargeted one counts for each target. */
  int links() {
    return Math.max(builder.size(), counted.size());
  }

  /** What to tell someone who may have meant another day. */
  Optional<String> advice() {
    boolean guessed = wanted == null && earliest != null && !earliest.equals(latest);
    return guessed
        ? Optional.of(
            "The logs run from "
                + earliest
                + " to "
                + latest
                + ". This is the last day; choose another with --date.")
        : Optional.empty();
  }

  /** Needs at least one line about a link. */
  DailyReport report() {
    return builder.report(wanted == null ? requireNonNull(latest) : wanted, Integer.MAX_VALUE);
  }
}
