package dev.linklet.contract.share;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The body of a request for a share. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record NewShare(
    @Doc("The heading of its dashboard.") @Range(max = NewShare.LONGEST_TITLE) String title,
    @Doc("The clicks that it opens. An empty object opens all.") ClickFilter filter,
    @Doc("The default is 30 days.") @Nullable Duration ttl) {
  public static final int LONGEST_TITLE = 100;
}
