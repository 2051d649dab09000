package dev.linklet.features;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.contract.files.TotalRow;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.item.VisitStore;
import dev.linklet.core.link.Change;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Origin;
import dev.linklet.core.link.Receipt;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.Card;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkType;
import dev.linklet.core.option.PasswordHash;
import dev.linklet.core.option.RedirectStatus;
import dev.linklet.core.rule.Conditions;
import dev.linklet.core.rule.Rule;
import dev.linklet.core.rule.Rules;
import dev.linklet.core.target.Target;
import dev.linklet.core.visitor.Device;
import dev.linklet.features.campaigns.Campaign;
import dev.linklet.features.campaigns.CampaignStore;
import dev.linklet.features.clicks.TotalStore;
import dev.linklet.features.links.codes.CodeCounter;
import dev.linklet.features.links.store.HistoryStore;
import dev.linklet.features.links.store.IndexEntry;
import dev.linklet.features.links.store.LinkIndex;
import dev.linklet.features.links.store.LinkStore;
import dev.linklet.features.links.store.Reservations;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.rate.RateCounters;
import dev.linklet.platform.table.MemoryTable;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the features' stores promise. */
class StoresTest {
  private static final Instant NOW = Instant.parse("2030-06-01T12:00:00Z");
  private static final Duration RETENTION = Duration.ofDays(1);
  private static final LinkAddress CODE = LinkAddress.of(new Code("code"));

  private final Table table = new MemoryTable();
  private final LinkStore links = new LinkStore(table, Workspace.DEFAULT);

  @Test
  void aStoreListsOnlyItsOwnWorkspace() {
    var other = new Workspace("other");
    Link link = put(link(CODE, 1, NOW)).requireLink();
    new CampaignStore(table, other).add(new Campaign(link.id(), "spring", NOW, null));
    assertThat(new LinkStore(table, other).list(null, 10).items()).isEmpty();
    assertThat(new CampaignStore(table, Workspace.DEFAULT).read("spring")).isEmpty();
    assertThat(new CampaignStore(table, other).list(null, 10).items())
        .extracting(Campaign::name)
        .containsExactly("spring");
  }

  @Test
  void aLinkComesBackWhole() {
    var options =
        new LinkOptions(
            new Target("https://example.com/?a#b"),
            LinkType.NORMAL,
            NOW,
            NOW.plusSeconds(9),
            3,
            PasswordHash.of("x"),
            true,
            true,
            true,
            "Café",
            List.of("b", "a"),
            true,
            new Rules(
                List.of(
                    new Rule(
                        "App",
                        new Conditions(
                            List.of(Device.IOS),
                            List.of("DE"),
                            List.of("pt-BR"),
                            5,
                            NOW,
                            NOW.plusSeconds(5)),
                        new Target("https://example.com/app")))),
            new Target("https://example.com/over"),
            new Card("Title", "About", "https://example.com/card.png"),
            true,
            RedirectStatus.TEMPORARY);
    StoredLink stored =
        put(
            new Link(
                UUID.randomUUID(),
                Workspace.DEFAULT,
                CODE,
                Origin.at(NOW.minusMillis(1)),
                "owner",
                true,
                options,
                2));
    assertThat(links.read(CODE)).isEqualTo(stored);
    assertThat(links.readAll(Set.of(CODE, LinkAddress.of(new Code("other")))))
        .containsExactly(stored);
  }

  @Test
  void aWriteOverAnotherRevisionFails() {
    StoredLink first = put(link(CODE, 1, NOW));
    assertThat(links.replace(StoredLink.empty(CODE), first.erased(NOW))).isFalse();
    assertThat(links.replace(first, first.erased(NOW))).isTrue();
    assertThat(
            links.replace(
                first,
                first.holding(
                    first.link(), RETENTION, Change.of(Change.Action.CREATED, NOW, "key"))))
        .isFalse();
    assertThat(new VisitStore(table).spend(first, "receipt", 0, NOW)).isEmpty();
    assertThat(links.read(CODE).link()).isNull();
  }

  @Test
  void spendingStopsAtTheLimitAndTakesEachReceiptOnce() {
    StoredLink stored = put(link(CODE, 2, NOW));
    assertThat(
            Stream.of("a", "a", "b", "c")
                .map(
                    receipt ->
                        new VisitStore(table)
                            .spend(stored, receipt, 0, NOW)
                            .map(Receipt::number)
                            .orElse(0)))
        .containsExactly(1, 0, 2, 0);
    assertThat(links.read(CODE).receipts()).containsKey("b");
  }

  @Test
  void anEditKeepsVisitsSpentSinceItsRead() {
    StoredLink stored = put(link(CODE, 2, NOW));
    new VisitStore(table).spend(stored, "receipt", 0, NOW);
    assertThat(
            links.replace(
                stored,
                stored.holding(
                    stored.link(), RETENTION, Change.of(Change.Action.CREATED, NOW, "key"))))
        .isTrue();
    assertThat(links.read(CODE).link().visits()).isEqualTo(1);
    assertThat(links.read(CODE).receipts()).containsKey("receipt");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 60, 500})
  void listingGivesEachLinkOnceNewestFirst(int limit) {
    List<StoredLink> made =
        IntStream.range(0, 60)
            .mapToObj(i -> put(link(LinkAddress.of(new Code("c" + i)), 1, NOW.minusSeconds(i))))
            .toList();
    links.replace(made.get(0), made.get(0).erased(NOW));
    var listed = new ArrayList<StoredLink>();
    String next = null;
    do {
      Page<StoredLink> page = links.list(next, limit);
      assertThat(page.items()).hasSizeLessThanOrEqualTo(limit);
      listed.addAll(page.items());
      next = page.next();
    } while (next != null);
    assertThat(listed).isEqualTo(made.subList(1, 60));
  }

  @Test
  void leasesNeverOverlapAndShareOneKey() {
    List<CodeCounter.Lease> leases =
        Concurrently.map(
            Collections.nCopies(4, 0), _n -> new CodeCounter(table).lease("space", 10));
    assertThat(leases)
        .extracting(CodeCounter.Lease::first)
        .containsExactlyInAnyOrder(0L, 10L, 20L, 30L);
    assertThat(leases).extracting(CodeCounter.Lease::key).containsOnly(leases.get(0).key());
  }

  @Test
  void aReservationIsReplacedOnlyByWhoeverSawIt() {
    var first = new Reservations.Reservation(UUID.randomUUID(), CODE, 0, NOW, "request");
    var second = new Reservations.Reservation(UUID.randomUUID(), CODE, 1, NOW, null);
    Reservations reservations = new Reservations(table, Workspace.DEFAULT);
    assertThat(
            List.of(
                reservations.replace("f", null, first, Reservations.Extras.NONE),
                reservations.replace("f", null, second, Reservations.Extras.NONE),
                reservations.replace("f", first, second, Reservations.Extras.NONE)))
        .containsExactly(true, false, true);
    assertThat(reservations.read("f")).hasValue(second);
  }

  @Test
  void theIndexListsEachNameNewestFirstAndKeepsWhatWasAddedAgain() {
    List<IndexEntry> entries =
        IntStream.range(0, 30)
            .mapToObj(n -> link(CODE, 1, NOW.minusSeconds(n)))
            .map(
                link ->
                    new IndexEntry(
                        Workspace.DEFAULT,
                        IndexEntry.Kind.TAG,
                        "café",
                        link.position(),
                        CODE,
                        link.id(),
                        NOW))
            .toList();
    LinkIndex index = new LinkIndex(table, Workspace.DEFAULT);
    index.add(entries, 2);
    index.add(
        List.of(
            new IndexEntry(
                Workspace.DEFAULT,
                IndexEntry.Kind.TAG,
                "caf",
                entries.get(0).position(),
                CODE,
                entries.get(0).linkId(),
                null)),
        2);
    index.remove(entries.get(5), 1);
    index.remove(entries.get(29), 2);
    assertThat(index.newest(IndexEntry.Kind.TAG, "café", entries.get(3).position(), 100))
        .isEqualTo(new Page<>(entries.subList(4, 29), null));
    assertThat(index.tagsAfter("", 2).items())
        .extracting(IndexEntry::name)
        .containsExactly("caf", "café");
  }

  @Test
  void aCampaignKeepsItsNameUntilItIsDeleted() {
    CampaignStore campaigns = new CampaignStore(table, Workspace.DEFAULT);
    var campaign = new Campaign(UUID.randomUUID(), "spring", NOW, "admin");
    campaigns.add(campaign);
    campaigns.add(new Campaign(UUID.randomUUID(), "spring", NOW, "admin"));

    assertThat(campaigns.list(null, 5).items()).containsExactly(campaign);
    campaigns.markDeleted(campaign, NOW);

    assertThat(campaigns.read("spring").orElseThrow().deleted()).isTrue();
  }

  @Test
  void rateCountersCountEveryAttempt() {
    assertThat(
            Concurrently.map(
                Collections.nCopies(3, 0), _n -> new RateCounters(table).add("a", NOW)))
        .containsExactlyInAnyOrder(1L, 2L, 3L);
    assertThat(List.of(new RateCounters(table).read("a"), new RateCounters(table).read("b")))
        .containsExactly(3L, 0L);
  }

  @Test
  void aDeletedLinkKeepsItsVisitsAndItsHistory() {
    StoredLink made = put(link(CODE, 2, NOW));
    new VisitStore(table).spend(made, "receipt", 0, NOW);
    StoredLink deleted =
        made.holding(made.link(), RETENTION, Change.of(Change.Action.DELETED, NOW, "key"));
    Stream.of(made, deleted).forEach(revision -> new HistoryStore(table).add(revision, null));
    assertThat(links.replace(made, deleted)).isTrue();
    assertThat(links.list(null, 9).items()).isEmpty();
    assertThat(links.listDeleted(null, 9).items())
        .singleElement()
        .returns(1, stored -> stored.requireLink().visits());
    assertThat(new HistoryStore(table).before(made.link().id(), Long.MAX_VALUE, 9))
        .extracting(StoredLink::change)
        .containsExactly(deleted.change(), made.change());
    assertThat(new HistoryStore(table).before(made.link().id(), deleted.revision(), 9))
        .containsExactly(made);
  }

  @Test
  void aTotalFromAnEarlierBatchChangesNothing() {
    var totals = new TotalStore(table);
    UUID id = UUID.randomUUID();
    Stream.of(1, 3, 2, 3)
        .forEach(
            batch ->
                totals.putLink(
                    new TotalRow(
                        id, batch, 10L * batch, 0, null, NOW, NOW, NOW, NOW, null, null, false)));
    assertThat(totals.ofLinks(Set.of(id, UUID.randomUUID())))
        .isEqualTo(Map.of(id, new ClickTotal(30, NOW, NOW)));
  }

  private StoredLink put(Link link) {
    StoredLink stored =
        StoredLink.empty(link.address())
            .holding(link, RETENTION, Change.of(Change.Action.CREATED, NOW, "key"));
    assertThat(links.replace(StoredLink.empty(link.address()), stored)).isTrue();
    return stored;
  }

  private static Link link(LinkAddress code, int maxVisits, Instant createdAt) {
    var options =
        new LinkOptions(
            new Target("https://example.com/"),
            LinkType.PERMANENT,
            null,
            null,
            maxVisits,
            null,
            false,
            false,
            false,
            null,
            List.of(),
            false,
            Rules.NONE,
            null,
            null,
            false,
            RedirectStatus.FOUND);
    return new Link(
        UUID.randomUUID(), Workspace.DEFAULT, code, Origin.at(createdAt), null, false, options, 0);
  }
}
