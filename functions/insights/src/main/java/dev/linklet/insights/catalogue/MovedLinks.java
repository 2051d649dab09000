package dev.linklet.insights.catalogue;

import dev.linklet.contract.files.LinkNote;
import dev.linklet.core.link.StoredLink;
import dev.linklet.insights.engine.Sql;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** What the catalogue does so that a moved link's clicks show in one workspace only. */
final class MovedLinks {
  /** No workspace has this id. */
  static final String NO_WORKSPACE = "";

  private static final String WITHHOLD =
      """
      INSERT INTO new_links
      SELECT links.* REPLACE ($nowhere AS workspace, leaving.revision AS revision)
      FROM links JOIN leaving USING (link)
      WHERE links.revision < leaving.revision
      """;

  private static final String BRING_ALONG =
      """
      INSERT INTO new_links
      SELECT links.* REPLACE (moved.workspace AS workspace, revision + 1 AS revision)
      FROM links JOIN moved USING (campaign_id)
      WHERE links.workspace <> moved.workspace AND (type IS NULL OR kept_until <= moved.time)
      """;

  private record Leaving(UUID link, long revision) {}

  private record MovedCampaign(UUID campaignId, String workspace, Instant time) {}

  private MovedLinks() {}

  /**
   * A move may or may not have landed, so until its link has been read, the view {@code links} has
   * it in no workspace.
   */
  static void withhold(Sql sql, List<LinkNote> notes, Set<UUID> read) {
    List<Leaving> unread =
        moves(notes)
            .filter(note -> !read.contains(note.link()))
            .map(note -> new Leaving(note.link(), note.revision()))
            .toList();
    if (!unread.isEmpty()) {
      sql.create("leaving", Leaving.class, unread);
      sql.run(WITHHOLD, "nowhere", NO_WORKSPACE);
    }
  }

  /** A campaign's figures cover its links that have left the table, which no request can move. */
  static void bringGoneLinksAlong(Sql sql, List<LinkNote> notes, Map<UUID, StoredLink> stored) {
    var campaigns = new HashMap<UUID, MovedCampaign>();
    for (LinkNote note : moves(notes).sorted(Comparator.comparing(LinkNote::time)).toList()) {
      StoredLink link = stored.get(note.link());
      if (note.campaignId() != null
          && link != null
          && link.requireLink().workspace().id().equals(note.workspace())) {
        campaigns.put(
            note.campaignId(), new MovedCampaign(note.campaignId(), note.workspace(), note.time()));
      }
    }
    if (!campaigns.isEmpty()) {
      sql.create("moved", MovedCampaign.class, campaigns.values());
      sql.run(BRING_ALONG);
    }
  }

  private static Stream<LinkNote> moves(List<LinkNote> notes) {
    return notes.stream().filter(note -> note.kind() == LinkNote.Kind.MOVED);
  }
}
