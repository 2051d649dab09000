package dev.linklet.webhook;

import dev.linklet.link.Link;
import dev.linklet.link.Tags;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A receiver, and what it wants to be told.
 *
 * @param campaign only links in this campaign, or null for any
 * @param tag only links with this tag, or null for any
 * @param secret what deliveries are signed with
 */
public record Subscription(
    String id,
    String url,
    List<EventType> events,
    @Nullable String campaign,
    @Nullable String tag,
    String secret,
    Instant createdAt) {
  /**
   * Old lines can be replayed, and what happened before the subscription is none of its business.
   */
  public boolean wants(EventType type, Instant at) {
    return events.contains(type) && !at.isBefore(createdAt);
  }

  /** {@code link} is null if it has been erased. */
  public boolean covers(@Nullable Link link) {
    return (campaign == null || (link != null && campaign.equals(link.origin().campaign())))
        && (tag == null || (link != null && Tags.find(link.options().tags(), tag).isPresent()));
  }
}
