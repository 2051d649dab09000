package dev.linklet.features.webhooks;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.OneOf;
import dev.linklet.contract.webhook.EventType;
import dev.linklet.core.link.Status;
import dev.linklet.core.visitor.Device;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The body of a delivery. It holds no target. */
public record WebhookEvent(@OneOf(EventType.All.class) String type, Instant timestamp, Data data) {
  /** Only an event about a visit has a click. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Data(About link, @Nullable Click click) {}

  /** The link. A secret link has no code or short URL here. */
  public record About(
      UUID id,
      @Nullable String code,
      @Nullable String domain,
      @Nullable String shortUrl,
      @Nullable String campaign,
      @Nullable String externalId,
      @Doc("As it was when the event was queued, which can be minutes after it happened.")
          Status status,
      List<String> tags) {}

  /** What is known of the visitor. The device is mobile or desktop. */
  public record Click(
      @Nullable String country, @Nullable Device device, @Nullable String referrer) {}
}
