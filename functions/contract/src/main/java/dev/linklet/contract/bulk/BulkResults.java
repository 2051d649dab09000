package dev.linklet.contract.bulk;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.service.Problem;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.StoredLink;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What one call of a bulk change did. */
public record BulkResults(
    int matched,
    @Doc("Zero in a dry run.") int changed,
    @Doc("The links that changed, as the change left them; in a dry run, those that would.")
        List<ChangedLink> changes,
    List<BulkFailure> failures,
    @Doc("The cursor for the next call; null at the end.") @Nullable String next,
    @Doc("Only if the cache did not take a change: until when an old target may still open.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable Instant staleUntil,
    @Doc("Only in a dry run that would change targets: what would become of one.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable TargetChange example) {

  /** One link's target before a change, and after it. */
  public record TargetChange(String before, String after) {}

  /** One link of a bulk change. An erased one is as it last was. */
  public record ChangedLink(
      UUID id, String code, @Nullable String domain, long revision, boolean deleted) {
    public static ChangedLink of(StoredLink stored) {
      LinkAddress address = stored.address();
      return new ChangedLink(
          stored.requireLink().id(),
          address.code().text(),
          address.domain(),
          stored.revision(),
          stored.isDeleted());
    }
  }

  /** A link that matched and stays as it was, or a code that names no link. */
  public record BulkFailure(String code, @Nullable String domain, Problem error) {}
}
