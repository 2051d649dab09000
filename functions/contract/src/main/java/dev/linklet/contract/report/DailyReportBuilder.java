package dev.linklet.contract.report;

import static java.util.stream.Collectors.groupingBy;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Adds up one day's activity. The API fills it from the counters, and the CLI from log files. */
public final class DailyReportBuilder {
  /** The domain of links whose targets the log does not hold. */
  private static final String HIDDEN = "(hidden)";

  private static final String NO_HOST = "(none)";
  private static final Pattern HOST =
      Pattern.compile("[^:]+://(\\[[^]]*]|[^/?#:]+?)\\.?(?:[/?#:]|$)");

  private final Set<UUID> created = new HashSet<>();
  private final Map<ClickKey, Long> clicks = new HashMap<>();

  public void created(ClickKey link) {
    created.add(link.linkId());
    clicked(link, 0);
  }

  public void clicked(ClickKey link, long count) {
    clicks.merge(link, count, Long::sum);
  }

  /** Every link and target that has been told of. */
  public Set<ClickKey> keys() {
    return Set.copyOf(clicks.keySet());
  }

  /** How many {@link #keys} there are. */
  public int size() {
    return clicks.size();
  }

  /** Counts these as the clicks of secret links. */
  public void hide(Collection<ClickKey> keys) {
    for (ClickKey key : keys) {
      long count = clicksOn(key);
      clicks.remove(key);
      clicked(new ClickKey(key.linkId(), key.address(), null), count);
    }
  }

  /** {@code mostDomains} rows are named; the rest become one. */
  public DailyReport report(LocalDate date, int mostDomains) {
    var rows = new ArrayList<DailyReport.LinkRow>();
    var domainLinks = new HashMap<String, Long>();
    var domainClicks = new Breakdown(Integer.MAX_VALUE);
    for (List<ClickKey> targets :
        clicks.keySet().stream().collect(groupingBy(ClickKey::linkId)).values()) {
      // A link that was retargeted during the day is shown with the target that got most clicks.
      ClickKey main =
          Collections.max(
              targets,
              Comparator.comparing(this::clicksOn)
                  .thenComparing(link -> String.valueOf(link.url())));
      rows.add(
          new DailyReport.LinkRow(
              main.linkId(),
              main.address(),
              main.url(),
              targets.stream().mapToLong(this::clicksOn).sum()));
      List<ClickKey> reached =
          targets.stream().filter(link -> link.equals(main) || clicksOn(link) > 0).toList();
      reached.forEach(link -> domainClicks.add(domain(link.url()), clicksOn(link)));
      reached.stream()
          .map(link -> domain(link.url()))
          .distinct()
          .forEach(domain -> domainLinks.merge(domain, 1L, Long::sum));
    }
    rows.sort(
        Comparator.comparing(DailyReport.LinkRow::clicks)
            .reversed()
            .thenComparing(DailyReport.LinkRow::id));
    return new DailyReport(
        date,
        created.size(),
        rows.stream().mapToLong(DailyReport.LinkRow::clicks).sum(),
        rows,
        domains(domainClicks.top(mostDomains), domainLinks),
        0);
  }

  private static List<DailyReport.DomainRow> domains(
      Map<String, Long> clicks, Map<String, Long> links) {
    var linksByRow = new HashMap<String, Long>();
    links.forEach(
        (domain, count) ->
            linksByRow.merge(
                clicks.containsKey(domain) ? domain : Breakdown.OTHER, count, Long::sum));
    return clicks.entrySet().stream()
        .map(
            row ->
                new DailyReport.DomainRow(
                    row.getKey(), linksByRow.getOrDefault(row.getKey(), 0L), row.getValue()))
        .toList();
  }

  private long clicksOn(ClickKey link) {
    return clicks.getOrDefault(link, 0L);
  }

  public static String domain(@Nullable String url) {
    if (url == null) {
      return HIDDEN;
    }
    Matcher host = HOST.matcher(url);
    return host.lookingAt() ? host.group(1).toLowerCase(Locale.ROOT) : NO_HOST;
  }
}
