package dev.linklet.contract.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.OneOf;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A subscription as the API shows it. */
public record WebhookResponse(
    String id,
    String url,
    @OneOf(EventType.OfLinks.class) List<String> events,
    @Nullable String campaign,
    @Nullable String tag,
    Instant createdAt,
    State status,
    @Doc("When it got that status; null while it is active.") @Nullable Instant statusSince,
    @Doc("Only in the answers that create and rotate it.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable String secret) {
  /**
   * Events wait while it is failing or paused. One is disabled when its receiver answers 410, and
   * gets no new events.
   */
  public enum State {
    ACTIVE,
    FAILING,
    PAUSED,
    DISABLED
  }
}
