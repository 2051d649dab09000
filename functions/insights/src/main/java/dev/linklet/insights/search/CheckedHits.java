package dev.linklet.insights.search;

import dev.linklet.core.link.StoredLink;
import dev.linklet.insights.catalogue.Catalogue;
import dev.linklet.insights.files.Snapshot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * The hits that one search has read from the table. Where the catalogue is behind, the search's
 * view of it is put right.
 */
final class CheckedHits {
  private final Catalogue catalogue;
  private final Snapshot snapshot;
  private final Set<UUID> checked = new HashSet<>();
  private final Map<UUID, StoredLink> stored = new HashMap<>();

  CheckedHits(Catalogue catalogue, Snapshot snapshot) {
    this.catalogue = catalogue;
    this.snapshot = snapshot;
  }

  /** False if any was out of date, so that the search must be made again. */
  boolean check(List<Hit> hits) {
    List<Hit> unread = hits.stream().filter(hit -> checked.add(hit.link())).toList();
    stored.putAll(
        catalogue.read(
            unread.stream().flatMap(hit -> hit.address(catalogue.rows().seal()).stream())));
    List<UUID> outdated =
        unread.stream()
            .filter(hit -> linkOf(hit).filter(hit::agreesWith).isEmpty())
            .map(Hit::link)
            .toList();
    if (!outdated.isEmpty()) {
      catalogue.overrule(snapshot, outdated, stored);
    }
    return outdated.isEmpty();
  }

  /** Empty for a hit that has not been checked, or whose link is gone. */
  Optional<StoredLink> linkOf(Hit hit) {
    return Optional.ofNullable(stored.get(hit.link()))
        .filter(_link -> checked.contains(hit.link()));
  }
}
