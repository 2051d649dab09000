package dev.linklet.insights.statistics;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.report.DailyReport;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.core.target.Target;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.clicks.TargetNames;
import dev.linklet.features.links.store.LinkStore;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a report's rows their codes and targets. The log holds neither a secret link's target nor
 * all of a personal one's, so those come from the link.
 */
public record ReportLinks(LinkStore links, TargetNames names) {
  /**
   * A link that the report lists.
   *
   * @param sealedUrls the targets that got most clicks; null for one that is not known
   */
  record Listed(
      UUID link,
      long clicks,
      boolean visible,
      boolean erased,
      @Nullable String sealedAddress,
      List<@Nullable String> sealedUrls) {}

  List<DailyReport.LinkRow> name(Actor actor, List<Listed> listed) {
    List<DailyReport.LinkRow> rows = listed.stream().map(this::open).toList();
    Set<UUID> erased = listed.stream().filter(Listed::erased).map(Listed::link).collect(toSet());
    Set<LinkAddress> partial =
        rows.stream()
            .filter(
                row ->
                    !erased.contains(row.id())
                        && (row.url() == null || new Target(row.url()).outline().equals(row.url())))
            .flatMap(row -> row.knownAddress().stream())
            .collect(toSet());
    Map<UUID, Link> current =
        links.readAll(partial).stream()
            .flatMap(stored -> Stream.ofNullable(stored.link()))
            .collect(toMap(Link::id, link -> link));
    return rows.stream()
        .map(
            row ->
                Optional.ofNullable(current.get(row.id()))
                    .map(link -> complete(actor, row, link))
                    .orElse(row))
        .toList();
  }

  private DailyReport.LinkRow open(Listed row) {
    if (!row.visible()) {
      return new DailyReport.LinkRow(row.link(), null, null, row.clicks());
    }
    String address =
        Optional.ofNullable(row.sealedAddress())
            .flatMap(names.seal()::open)
            .orElse(row.link().toString());
    // Of targets with equal clicks, the one that a report from log files shows.
    Optional<String> url =
        row.sealedUrls().stream()
            .map(
                stored ->
                    Optional.ofNullable(stored).flatMap(text -> names.openUrl(row.link(), text)))
            .max(Comparator.comparing(text -> text.orElse("null")))
            .orElseThrow();
    return new DailyReport.LinkRow(row.link(), address, url.orElse(null), row.clicks());
  }

  private static DailyReport.LinkRow complete(Actor actor, DailyReport.LinkRow row, Link link) {
    if (!AccessPolicy.maySee(actor, link)) {
      return new DailyReport.LinkRow(row.id(), null, null, row.clicks());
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
}
