package dev.linklet.webhook;

import dev.linklet.text.Digests;
import dev.linklet.visitor.Device;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One event as receivers get it. It holds no target.
 *
 * @param id the same however often the event's log line comes
 */
public record Notification(
    String id, EventType type, Instant at, About link, @Nullable Visit click) {
  /** The link. A secret link has no code or short URL here. */
  public record About(
      UUID id,
      @Nullable String code,
      @Nullable String domain,
      @Nullable String shortUrl,
      @Nullable String campaign,
      @Nullable String externalId) {}

  /** What is known of the visitor. The device is mobile or desktop. */
  public record Visit(
      @Nullable String country, @Nullable Device device, @Nullable String referrer) {}

  /** {@code occasion} tells this event from the link's others of its type. */
  public static String idOf(EventType type, UUID linkId, Object occasion) {
    return "msg_" + Digests.sha256Hex(type.text() + " " + linkId + " " + occasion).substring(0, 32);
  }
}
