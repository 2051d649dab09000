package dev.linklet.insights.catalogue;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.files.LinkNote;
import dev.linklet.contract.files.LinkRow;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.Tags;
import dev.linklet.features.clicks.LinkNotes;
import dev.linklet.features.links.store.AllLinks;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.Snapshot;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a row for each link, which outlives the link. The table is believed over any note. */
public record Catalogue(AllLinks links, LinkRows rows, Duration retention) {
  /**
   * Of a link that is erased, or secret in a way that could not be read, only what counts and
   * access need is left.
   */
  private static final String HIDE =
      """
      INSERT INTO new_links BY NAME
      SELECT
        link,
        if(note.erased OR known.link IS NULL, note.workspace, known.workspace) AS workspace,
        greatest(known.revision + 1, note.revision) AS revision,
        true AS secret,
        note.erased,
        CASE WHEN NOT note.erased THEN note.owner END AS owner,
        CASE WHEN NOT note.erased THEN known.tags END AS tags,
        known.campaign,
        CASE WHEN known.link IS NULL THEN note.campaign_id ELSE known.campaign_id END AS campaign_id,
        known.created_at,
        CASE WHEN known.link IS NULL THEN note.expires_at ELSE known.expires_at END AS expires_at,
        CASE WHEN note.erased THEN note.time ELSE known.kept_until END AS kept_until
      FROM (FROM hidden QUALIFY row_number() OVER (PARTITION BY link ORDER BY erased DESC, revision DESC) = 1) note
      LEFT JOIN links_in('hidden') known USING (link)
      WHERE known.link IS NULL OR (NOT known.erased AND (note.erased OR known.revision < note.revision))
      """;

  /**
   * A visit or a create is news only if its link is unknown, or if a change of its expiry was never
   * heard of.
   */
  private static final String NOTHING_NEW =
      """
      SELECT link FROM seen JOIN links_in('seen') known USING (link)
      GROUP BY link HAVING bool_or(seen.expires_at IS NOT DISTINCT FROM known.expires_at OR known.erased)
      """;

  private static final String ADD_LATER_REVISIONS =
      """
      INSERT INTO new_links
      SELECT found.* FROM found LEFT JOIN links_in('found') known USING (link)
      WHERE known.link IS NULL OR (found.revision, found.used) > (known.revision, known.used)
      """;

  /** As {@link Tags#folded} does. */
  public static String foldedTag(String sql) {
    return "nfc_normalize(replace(lower(upper(nfc_normalize(" + sql + "))), 'ß', 'ss'))";
  }

  private record Seen(UUID link, @Nullable Instant expiresAt) {}

  private record Hidden(
      UUID link,
      String workspace,
      boolean erased,
      Instant time,
      long revision,
      @Nullable String owner,
      @Nullable UUID campaignId,
      @Nullable Instant expiresAt) {
    static Hidden of(LinkNote note) {
      return new Hidden(
          note.link(),
          note.workspace(),
          note.kind() == LinkNote.Kind.ERASED,
          note.time(),
          note.revision(),
          note.owner(),
          note.campaignId(),
          note.expiresAt());
    }
  }

  /** Brings the noted links' rows up to date. */
  public void follow(Snapshot snapshot, List<LinkNote> notes) {
    Sql sql = snapshot.use(Dataset.LINKS);
    sql.create(
        "seen",
        Seen.class,
        notes.stream().map(note -> new Seen(note.link(), note.expiresAt())).toList());
    Set<UUID> known = Set.copyOf(sql.list(UUID.class, NOTHING_NEW));
    List<LinkNote> news =
        notes.stream()
            .filter(note -> note.kind() != LinkNote.Kind.SEEN || !known.contains(note.link()))
            .toList();
    if (news.isEmpty()) {
      return;
    }

    List<LinkAddress> addresses = addressesOf(news.stream()).toList();
    Map<UUID, StoredLink> stored = read(addresses.stream());
    var found = new HashMap<UUID, LinkRow>();
    var hidden = new ArrayList<LinkNote>();
    for (LinkNote note : news) {
      StoredLink link = stored.get(note.link());
      // An erase deletes its link first, so one that is live has been restored since.
      if (link != null && !(note.kind() == LinkNote.Kind.ERASED && link.isDeleted())) {
        found.computeIfAbsent(note.link(), _id -> rows.of(link));
      } else if (note.kind() == LinkNote.Kind.SEEN) {
        found.merge(note.link(), gone(note), (one, other) -> one.secret() ? one : other);
      } else {
        hidden.add(note);
      }
    }
    addLaterRevisions(sql, found.values());
    hide(snapshot, hidden);
    unlistReplaced(sql, addresses.stream(), stored.keySet());
    MovedLinks.bringGoneLinksAlong(sql, news, stored);
  }

  /**
   * Makes the view {@code links} show who may see what, whatever the rows say. Only moved links are
   * read from the table.
   */
  public void secure(Snapshot snapshot, List<LinkNote> notes) {
    List<LinkNote> moves =
        notes.stream().filter(note -> note.kind() == LinkNote.Kind.MOVED).toList();
    if (!moves.isEmpty()) {
      catchUp(snapshot, List.of(), moves);
    }
    hide(snapshot, notes);
  }

  /** Reads these rows' links again. */
  public void refresh(Snapshot snapshot, List<LinkRow> known) {
    addLaterRevisions(
        snapshot.use(Dataset.LINKS),
        read(known.stream().flatMap(row -> row.address(rows.seal()).stream())).values().stream()
            .map(rows::of)
            .toList());
  }

  /** Makes the view {@code links} show these links, and the noted ones, as the table has them. */
  public void catchUp(Snapshot snapshot, List<StoredLink> latest, List<LinkNote> notes) {
    Map<UUID, StoredLink> stored =
        new HashMap<>(
            read(
                addressesOf(
                    notes.stream()
                        .filter(note -> note.kind() != LinkNote.Kind.ERASED)
                        .limit(LinkNotes.MOST_READ))));
    latest.forEach(link -> stored.putIfAbsent(link.requireLink().id(), link));
    Sql sql = snapshot.use(Dataset.LINKS);
    if (!stored.isEmpty()) {
      addLaterRevisions(sql, stored.values().stream().map(rows::of).toList());
      unlistReplaced(sql, stored.values().stream().map(StoredLink::address), stored.keySet());
    }
    MovedLinks.withhold(sql, notes, stored.keySet());
    hide(snapshot, notes);
  }

  /**
   * Makes the view {@code links} show these links as {@code stored} has them, or as gone, whatever
   * their rows say.
   */
  public void overrule(Snapshot snapshot, List<UUID> ids, Map<UUID, StoredLink> stored) {
    Sql sql = snapshot.sql();
    sql.create(
        "found",
        LinkRow.class,
        ids.stream()
            .map(
                id ->
                    stored.containsKey(id)
                        ? rows.of(stored.get(id))
                        : LinkRow.ofGone(
                            id,
                            MovedLinks.NO_WORKSPACE,
                            null,
                            /* secret= */ true,
                            /* erased= */ false,
                            null,
                            null))
            .toList());
    sql.run(
        "INSERT INTO new_links SELECT * REPLACE ($top AS revision) FROM found",
        "top",
        Long.MAX_VALUE);
  }

  /** Makes the view {@code links} show these links as erased or secret, whatever their rows say. */
  private void hide(Snapshot snapshot, List<LinkNote> notes) {
    Sql sql = snapshot.use(Dataset.LINKS);
    List<Hidden> hidden =
        notes.stream()
            .filter(
                note ->
                    note.kind() == LinkNote.Kind.ERASED || note.kind() == LinkNote.Kind.MADE_SECRET)
            .map(Hidden::of)
            .toList();
    if (!hidden.isEmpty()) {
      sql.create("hidden", Hidden.class, hidden);
      sql.run(HIDE);
    }
  }

  private static void addLaterRevisions(Sql sql, Collection<LinkRow> rows) {
    sql.create("found", LinkRow.class, rows);
    sql.run(ADD_LATER_REVISIONS);
  }

  private void unlistReplaced(Sql sql, Stream<LinkAddress> addresses, Set<UUID> present) {
    ReplacedLinks.unlist(sql, addresses.mapToLong(rows.text()::addressHash), present);
  }

  private Stream<LinkAddress> addressesOf(Stream<LinkNote> notes) {
    return notes
        .flatMap(note -> Stream.ofNullable(note.sealedAddress()))
        .flatMap(address -> rows.seal().open(address).stream())
        .map(LinkAddress::ofKey);
  }

  /**
   * The links at these addresses, deleted ones too, by their ids. An address may have gone to
   * another link.
   */
  public Map<UUID, StoredLink> read(Stream<LinkAddress> addresses) {
    return links.readAll(addresses.collect(toSet())).stream()
        .filter(stored -> stored.content() != null)
        .collect(toMap(stored -> stored.requireLink().id(), stored -> stored));
  }

  private LinkRow gone(LinkNote note) {
    Instant expiresAt = note.expiresAt();
    return LinkRow.ofGone(
        note.link(),
        note.workspace(),
        note.campaignId(),
        note.secret(),
        /* erased= */ false,
        expiresAt,
        expiresAt == null ? null : expiresAt.plus(retention));
  }
}
