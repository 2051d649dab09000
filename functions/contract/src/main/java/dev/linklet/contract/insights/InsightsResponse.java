package dev.linklet.contract.insights;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The answer to a question about clicks. */
public record InsightsResponse(
    @Doc(
            "Earlier clicks are only counts from a release before 3.0, with no visitors. The start"
                + " of 1970 if there are none.")
        Instant since,
    @Doc("Whether clicks from before since were left out, because their counts cannot answer this.")
        boolean partial,
    ClickTotals totals,
    @Doc("Only with compare.") @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable ClickTotals previous,
    List<SeriesPoint> series,
    @Doc("The rows of each dimension of groupBy, most clicked first.")
        Map<String, List<GroupRow>> groups,
    @Doc("Only for the holder of a share.") @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable OpenShare share) {

  /** Clicks and visitors are people's. */
  public record ClickTotals(long clicks, long visitors, long botClicks) {}

  /** One period, which may have no clicks. */
  public record SeriesPoint(
      @Doc("Its start, with the zone's offset.") String time, long clicks, long visitors) {}

  /** The clicks that share a value. */
  public record GroupRow(
      @Doc("Null where there is no value, or the caller may not see it.") @Nullable String name,
      long clicks,
      long visitors,
      @Doc("Of a link.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String code,
      @Doc("Of a link that is not on the default domain.")
          @JsonInclude(JsonInclude.Include.NON_NULL)
          @Nullable String domain,
      @Doc("Of a link.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String shortUrl,
      @Doc("A link's title, or the name of an owner's key.")
          @JsonInclude(JsonInclude.Include.NON_NULL)
          @Nullable String title) {}

  /** The share whose token asked. */
  public record OpenShare(String title, Instant expiresAt) {}
}
