package dev.linklet.contract.link;

import dev.linklet.contract.json.Doc;
import dev.linklet.link.Change;
import dev.linklet.link.Page;
import dev.linklet.link.StoredLink;
import dev.linklet.stats.Revision;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a link's revisions, newest first. */
public record HistoryPage(
    List<RevisionResponse> revisions,
    @Doc("The cursor of the next page; null at the end.") @Nullable String next) {
  /** One change, and the link as it left it. */
  public record RevisionResponse(
      long revision,
      Instant at,
      @Doc("A key's id; null if there was none, or it is not known.") @Nullable String by,
      @Nullable String byName,
      Change.Action action,
      LinkResponse link) {}

  public static HistoryPage of(Page<Revision> page) {
    return new HistoryPage(page.map(HistoryPage::of).items(), page.next());
  }

  private static RevisionResponse of(Revision revision) {
    StoredLink stored = revision.details().stored();
    return new RevisionResponse(
        stored.revision(),
        stored.change().at(),
        stored.change().by(),
        revision.byName(),
        stored.change().action(),
        LinkResponse.of(revision.details()));
  }
}
