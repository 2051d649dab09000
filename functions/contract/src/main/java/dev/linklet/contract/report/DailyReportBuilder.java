package dev.linklet.contract.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import java.time.LocalDate;
import java.util.ArrayList;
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

/** Adds up one day's activity from log files, as the service does from its click files. */
public final class DailyReportBuilder {
  /** The domain of links whose targets the log does not hold. */
  public static final String HIDDEN = "(hidden)";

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

  /** How many pairs of link and target it has been told of. */
  public int size() {
    return clicks.size();
  }

  /** {@code mostDomains} rows are named; the rest become one. */
  public DailyReport report(LocalDate date, int mostDomains) {
    var rows = new ArrayList<DailyReport.LinkRow>();
    var domains = new HashMap<String, DailyReport.DomainRow>();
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
      targets.stream()
          .filter(link -> link.equals(main) || clicksOn(link) > 0)
          .collect(groupingBy(link -> domain(link.url()), summingLong(this::clicksOn)))
          .forEach(
              (domain, count) ->
                  domains.merge(
                      domain,
                      new DailyReport.DomainRow(domain, 1, count),
                      DailyReport.DomainRow::plus));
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
        DailyReport.DomainRow.top(domains.values(), mostDomains),
        0);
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
