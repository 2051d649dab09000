package dev.linklet.contract.link;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.service.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one call of a bulk change did. */
public record BulkResults(
    int matched,
    @Doc("Zero in a dry run.") int changed,
    List<BulkFailure> failures,
    @Doc("The cursor for the next call; null at the end.") @Nullable String next) {
  /** A link that matched and stays as it was. */
  public record BulkFailure(String code, @Nullable String domain, Problem error) {}
}
