package dev.linklet.insights.questions;

import static java.util.stream.Collectors.toMap;

import dev.linklet.contract.files.LinkRow;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.insights.InsightsResponse;
import dev.linklet.core.code.Domains;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.features.callers.Owners;
import dev.linklet.insights.engine.Sql;
import dev.linklet.platform.text.Seal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds what people know a link or an owner by. It is given only ids that the caller may see. */
public record GroupNames(Owners owners, Seal seal, Domains domains) {
  private record Id(String link) {}

  private record Label(
      String link,
      @Nullable String domain,
      @Nullable String code,
      @Nullable String sealedAddress,
      @Nullable String title) {}

  List<InsightsResponse.GroupRow> of(Sql sql, Dimension dimension, List<ClickCounts.Group> groups) {
    Map<String, Label> labels =
        dimension == Dimension.LINK
            ? labels(sql, groups.stream().flatMap(group -> Stream.ofNullable(group.name())))
            : Map.of();
    return groups.stream()
        .map(
            group -> {
              Label label = group.name() == null ? null : labels.get(group.name());
              if (label != null) {
                return row(group, address(label).orElse(null), label.title());
              }
              return row(
                  group, null, dimension == Dimension.OWNER ? owners.nameOf(group.name()) : null);
            })
        .toList();
  }

  /** The codes of those links whose codes are known, by their ids. */
  Map<String, String> codes(Sql sql, Stream<String> links) {
    var codes = new HashMap<String, String>();
    labels(sql, links)
        .forEach(
            (link, label) ->
                address(label).ifPresent(address -> codes.put(link, address.code().text())));
    return codes;
  }

  private static Map<String, Label> labels(Sql sql, Stream<String> links) {
    sql.create("named", Id.class, links.map(Id::new).toList());
    return sql
        .list(
            Label.class,
            "SELECT link, domain, code, sealed_address, title FROM links SEMI JOIN named USING"
                + " (link)")
        .stream()
        .collect(toMap(Label::link, label -> label));
  }

  private Optional<LinkAddress> address(Label label) {
    return LinkRow.address(label.domain(), label.code(), label.sealedAddress(), seal);
  }

  private InsightsResponse.GroupRow row(
      ClickCounts.Group group, @Nullable LinkAddress address, @Nullable String title) {
    return address == null
        ? new InsightsResponse.GroupRow(
            group.name(), group.clicks(), group.visitors(), null, null, null, title)
        : new InsightsResponse.GroupRow(
            group.name(),
            group.clicks(),
            group.visitors(),
            address.code().text(),
            address.domain(),
            domains.shortUrl(address),
            title);
  }
}
