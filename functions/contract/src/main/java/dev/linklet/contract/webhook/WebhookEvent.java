package dev.linklet.contract.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.webhook.Notification;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The body of a delivery. */
public record WebhookEvent(String type, Instant timestamp, Data data) {
  /** Only an event about a visit has a click. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Data(Notification.About link, Notification.@Nullable Visit click) {}

  public static WebhookEvent of(Notification notification) {
    return new WebhookEvent(
        notification.type().text(),
        notification.at(),
        new Data(notification.link(), notification.click()));
  }
}
