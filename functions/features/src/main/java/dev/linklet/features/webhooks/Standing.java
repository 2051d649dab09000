package dev.linklet.features.webhooks;

import dev.linklet.contract.webhook.WebhookResponse;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Whether a subscription gets its deliveries just now.
 *
 * @param since when that began; null while it is active
 * @param nextProbeAt while it is failing, when one delivery is tried next
 */
public record Standing(
    WebhookResponse.State status, @Nullable Instant since, @Nullable Instant nextProbeAt) {
  public static final Standing ACTIVE = new Standing(WebhookResponse.State.ACTIVE, null, null);

  public boolean is(WebhookResponse.State state) {
    return status == state;
  }

  public boolean mayProbe(Instant now) {
    return nextProbeAt != null && !now.isBefore(nextProbeAt);
  }
}
