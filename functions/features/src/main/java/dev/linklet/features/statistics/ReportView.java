package dev.linklet.features.statistics;

import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.report.ClickKey;
import dev.linklet.contract.report.DailyReport;
import dev.linklet.contract.report.DailyReportBuilder;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.core.target.Target;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.counting.ClickStore;
import dev.linklet.features.links.store.LinkStore;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one caller may see of a report. A link may have become a secret since its target was logged,
 * so each is judged as it is now, or as it was last.
 */
final class ReportView {
  /** Beyond this many, links that have no row are hidden unread. */
  private static final int MOST_UNLISTED = 10_000;

  private final Actor actor;
  private final LinkStore links;
  private final ClickStore clicks;
  private final Map<UUID, Link> current = new HashMap<>();
  private final Set<UUID> visible = new HashSet<>();

  ReportView(Actor actor, LinkStore links, ClickStore clicks) {
    this.actor = actor;
    this.links = links;
    this.clicks = clicks;
  }

  /**
   * The logged targets that must not show, even as a domain. A link that has no row shows only its
   * domain, so it need not be read if a visible link has the same.
   */
  List<ClickKey> hiddenAmong(Set<ClickKey> keys, Set<UUID> listed) {
    boolean seesAll = AccessPolicy.seesAllSecrets(actor);
    judge(
        keys.stream()
            .filter(key -> listed.contains(key.linkId()) && (!seesAll || mayBePartial(key.url())))
            .toList());
    if (seesAll) {
      return List.of();
    }
    Set<String> known =
        keys.stream()
            .filter(key -> visible.contains(key.linkId()))
            .map(key -> DailyReportBuilder.domain(key.url()))
            .collect(toSet());
    List<ClickKey> doubtful =
        keys.stream()
            .filter(
                key ->
                    key.url() != null
                        && (listed.contains(key.linkId())
                            || !known.contains(DailyReportBuilder.domain(key.url()))))
            .toList();
    judge(
        doubtful.stream()
            .filter(key -> !listed.contains(key.linkId()))
            .limit(MOST_UNLISTED)
            .toList());
    return doubtful.stream().filter(key -> !visible.contains(key.linkId())).toList();
  }

  private static boolean mayBePartial(@Nullable String url) {
    return url == null || new Target(url).outline().equals(url);
  }

  /**
   * The log holds neither a secret link's target nor all of a personal one's, so those come from
   * the link.
   */
  DailyReport.LinkRow show(DailyReport.LinkRow row) {
    if (!visible.contains(row.id()) && !AccessPolicy.seesAllSecrets(actor)) {
      return new DailyReport.LinkRow(row.id(), null, null, row.clicks());
    }
    Link link = current.get(row.id());
    if (link == null) {
      return row;
    }
    return link.options().targets().stream()
        .filter(
            target ->
                row.url() == null || (link.isPersonal() && target.outline().equals(row.url())))
        .findFirst()
        .map(
            target -> new DailyReport.LinkRow(row.id(), row.address(), target.text(), row.clicks()))
        .orElse(row);
  }

  private void judge(List<ClickKey> keys) {
    links
        .readAll(keys.stream().map(key -> LinkAddress.ofKey(key.address())).collect(toSet()))
        .stream()
        .flatMap(stored -> Stream.ofNullable(stored.link()))
        .forEach(link -> current.put(link.id(), link));
    var gone = new HashSet<UUID>();
    for (ClickKey key : keys) {
      Link link = current.get(key.linkId());
      if (link != null && AccessPolicy.maySee(actor, link)) {
        visible.add(link.id());
      } else if (link == null && key.url() != null) {
        gone.add(key.linkId());
      }
    }
    gone.removeAll(clicks.markedSecret(gone));
    visible.addAll(gone);
  }
}
