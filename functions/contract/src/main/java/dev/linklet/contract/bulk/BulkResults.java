package dev.linklet.contract.bulk;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.service.Problem;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one call of a bulk change did. */
public record BulkResults(
    int matched,
    @Doc("Zero in a dry run.") int changed,
    List<BulkFailure> failures,
    @Doc("The cursor for the next call; null at the end.") @Nullable String next,
    @Doc("Only if the cache did not take a change: until when an old target may still open.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable Instant staleUntil) {
  /** A link that matched and stays as it was, or a code that names no link. */
  public record BulkFailure(String code, @Nullable String domain, Problem error) {}
}
