package dev.linklet.features.links.find;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkIds;
import dev.linklet.core.link.Origin;
import dev.linklet.core.link.Status;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.Tags;
import dev.linklet.features.campaigns.Campaign;
import dev.linklet.features.campaigns.CampaignStore;
import dev.linklet.features.links.store.EarlierLinks;
import dev.linklet.features.links.store.IndexEntry;
import dev.linklet.features.links.store.LinkIndex;
import dev.linklet.features.links.store.LinkStore;
import dev.linklet.features.links.store.Reservations;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.Migrations;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.table.Page;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the shortest list that holds every link of a filter, so that a search costs what its
 * answer does.
 */
public record LinkSources(
    LinkStore links,
    LinkIndex index,
    Migrations migrations,
    EarlierLinks earlierLinks,
    Reservations reservations,
    CampaignStore campaigns) {

  /** With more campaigns than this, an external id is looked for among all links. */
  private static final int MOST_CAMPAIGNS = 200;

  private static final int PAGE = 200;
  private static final int SAMPLE = 8;

  /** What is at one position of a list. An index entry that is out of date gives no link. */
  record Candidate(String position, StoredLink stored) {}

  /** A list, newest first. Only whether a page's {@code next} is null has a meaning. */
  interface Source {
    Page<Candidate> read(@Nullable String before, int limit);
  }

  Source of(LinkFilter filter) {
    if (filter.addresses() != null) {
      return fixed(filter.addresses());
    }
    if (filter.id() != null && LinkIds.timeOf(filter.id()).isPresent()) {
      return fixed(
          links.addressOf(filter.id(), filter.status() == Status.DELETED).stream()
              .collect(toSet()));
    }
    if (filter.status() == Status.DELETED) {
      return (before, limit) -> links.listDeleted(before, limit).map(LinkSources::candidate);
    }
    Optional<Source> reserved =
        Optional.ofNullable(filter.externalId()).flatMap(id -> byExternalId(filter.campaign(), id));
    if (reserved.isPresent()) {
      return reserved.get();
    }
    if (filter.campaign() != null) {
      return indexed(IndexEntry.Kind.CAMPAIGN, filter.campaign());
    }
    if (filter.tag() != null) {
      migrations.require(Tags.hasOneForm(filter.tag()) ? Migration.TAGS : Migration.COMPOSED_TAGS);
      return indexed(IndexEntry.Kind.TAG, Tags.folded(filter.tag()));
    }
    return (before, limit) -> links.list(before, limit).map(LinkSources::candidate);
  }

  /** A few of the campaign's newest links; none only if it has none. */
  public List<Link> sampleOf(String campaign, Instant now) {
    return sample(of(LinkFilter.ofCampaign(campaign)), now);
  }

  /** The same of the whole workspace. */
  public List<Link> sample(Instant now) {
    return sample(of(LinkFilter.ALL), now);
  }

  private static List<Link> sample(Source source, Instant now) {
    Page<Candidate> page = source.read(null, SAMPLE);
    while (true) {
      List<Link> live =
          page.items().stream()
              .flatMap(candidate -> candidate.stored().linkAt(now).stream())
              .toList();
      if (!live.isEmpty() || page.next() == null) {
        return live;
      }
      page = source.read(page.items().get(page.items().size() - 1).position(), PAGE);
    }
  }

  /** What each entry leads to now. */
  Function<IndexEntry, StoredLink> follow(List<IndexEntry> entries) {
    Map<LinkAddress, StoredLink> found =
        links.readAll(entries.stream().map(IndexEntry::address).collect(toSet())).stream()
            .collect(toMap(StoredLink::address, stored -> stored));
    return entry ->
        Optional.ofNullable(found.get(entry.address()))
            .filter(stored -> stored.holds(entry.linkId()))
            .orElse(StoredLink.empty(entry.address()));
  }

  private Source indexed(IndexEntry.Kind kind, String name) {
    return (before, limit) -> {
      Page<IndexEntry> entries = index.newest(kind, name, before, limit);
      Function<IndexEntry, StoredLink> follow = follow(entries.items());
      return entries.map(entry -> new Candidate(entry.position(), follow.apply(entry)));
    };
  }

  /** Without a campaign, the id may be in any of them or in none. */
  private Optional<Source> byExternalId(@Nullable String campaign, String externalId) {
    var names = new ArrayList<>(Origin.reservationsOf(campaign, externalId));
    if (campaign == null) {
      Page<Campaign> all = campaigns.list(null, MOST_CAMPAIGNS);
      if (all.next() != null) {
        return Optional.empty();
      }
      all.items().forEach(each -> names.addAll(Origin.reservationsOf(each.name(), externalId)));
    }
    return Optional.of(
        fixed(
            Concurrently.map(names, reservations::read).stream()
                .flatMap(Optional::stream)
                .map(Reservations.Reservation::address)
                .collect(toSet())));
  }

  private Source fixed(Set<LinkAddress> addresses) {
    return (before, _limit) ->
        new Page<>(
            links.readAll(addresses).stream()
                .filter(stored -> stored.content() != null)
                .map(LinkSources::candidate)
                .filter(candidate -> before == null || candidate.position().compareTo(before) < 0)
                .sorted(Comparator.comparing(Candidate::position).reversed())
                .toList(),
            null);
  }

  /** The links whose codes have gone to others, in their last states. */
  Source earlier() {
    return (before, limit) -> earlierLinks.list(before, limit).map(LinkSources::candidate);
  }

  private static Candidate candidate(StoredLink stored) {
    return new Candidate(stored.requireLink().position(), stored);
  }
}
