package dev.linklet.insights.catalogue;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.files.LinkNote;
import dev.linklet.contract.files.LinkRow;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.links.store.LinkStore;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.Snapshot;
import dev.linklet.platform.text.Seal;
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
public record Catalogue(LinkStore links, Seal seal, Duration retention) {
  /**
   * Of a link that is erased, or secret in a way that could not be read, only what counts and
   * access need is left.
   */
  private static final String HIDE =
      """
      INSERT INTO new_links BY NAME
      SELECT
        link,
        coalesce(known.workspace, $workspace) AS workspace,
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
      LEFT JOIN (FROM links SEMI JOIN hidden USING (link)) known USING (link)
      WHERE known.link IS NULL OR (NOT known.erased AND (note.erased OR known.revision < note.revision))
      """;

  /**
   * A visit or a create is news only if its link is unknown, or if a change of its expiry was never
   * heard of.
   */
  private static final String NOTHING_NEW =
      """
      SELECT link FROM seen JOIN links USING (link)
      GROUP BY link HAVING bool_or(seen.expires_at IS NOT DISTINCT FROM links.expires_at OR links.erased)
      """;

  private static final String ADD_LATER_REVISIONS =
      """
      INSERT INTO new_links
      SELECT found.* FROM found
      LEFT JOIN (FROM links SEMI JOIN found USING (link)) known USING (link)
      WHERE known.link IS NULL OR found.revision > known.revision
      """;

  private record Seen(UUID link, @Nullable Instant expiresAt) {}

  private record Hidden(
      UUID link,
      boolean erased,
      Instant time,
      long revision,
      @Nullable String owner,
      @Nullable UUID campaignId,
      @Nullable Instant expiresAt) {
    static Hidden of(LinkNote note) {
      return new Hidden(
          note.link(),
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

    Map<UUID, StoredLink> stored =
        read(
            news.stream()
                .flatMap(note -> Stream.ofNullable(note.sealedAddress()))
                .flatMap(address -> seal.open(address).stream())
                .map(LinkAddress::ofKey));
    var rows = new HashMap<UUID, LinkRow>();
    var hidden = new ArrayList<LinkNote>();
    for (LinkNote note : news) {
      StoredLink link = stored.get(note.link());
      // An erase deletes its link first, so one that is live has been restored since.
      if (link != null && !(note.kind() == LinkNote.Kind.ERASED && link.isDeleted())) {
        rows.computeIfAbsent(note.link(), _id -> LinkRow.of(link, links.workspace(), seal));
      } else if (note.kind() == LinkNote.Kind.SEEN) {
        rows.merge(note.link(), gone(note), (one, other) -> one.secret() ? one : other);
      } else if (note.kind() != LinkNote.Kind.CHANGED) {
        hidden.add(note);
      }
    }
    addLaterRevisions(sql, rows.values());
    hide(snapshot, hidden);
  }

  /** Reads these rows' links again. */
  public void refresh(Snapshot snapshot, List<LinkRow> rows) {
    addLaterRevisions(
        snapshot.use(Dataset.LINKS),
        read(rows.stream().flatMap(row -> row.address(seal).stream())).values().stream()
            .map(link -> LinkRow.of(link, links.workspace(), seal))
            .toList());
  }

  /** Makes the view {@code links} show these links as erased or secret, whatever their rows say. */
  public void hide(Snapshot snapshot, List<LinkNote> notes) {
    Sql sql = snapshot.use(Dataset.LINKS);
    if (!notes.isEmpty()) {
      sql.create("hidden", Hidden.class, notes.stream().map(Hidden::of).toList());
      sql.run(HIDE, "workspace", links.workspace().name());
    }
  }

  private static void addLaterRevisions(Sql sql, Collection<LinkRow> rows) {
    sql.create("found", LinkRow.class, rows);
    sql.run(ADD_LATER_REVISIONS);
  }

  /** Deleted links too. An address may have gone to another link. */
  private Map<UUID, StoredLink> read(Stream<LinkAddress> addresses) {
    return links.readAll(addresses.collect(toSet())).stream()
        .filter(stored -> stored.content() != null)
        .collect(toMap(stored -> stored.requireLink().id(), stored -> stored));
  }

  private LinkRow gone(LinkNote note) {
    Instant expiresAt = note.expiresAt();
    return LinkRow.ofGone(
        note.link(),
        note.campaignId(),
        note.secret(),
        /* erased= */ false,
        expiresAt,
        expiresAt == null ? null : expiresAt.plus(retention));
  }
}
