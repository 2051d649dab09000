package dev.linklet.contract.history;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.core.link.Change;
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
      @Doc("Whether it put another password in place of one.") boolean passwordChanged,
      LinkResponse link) {}
}
