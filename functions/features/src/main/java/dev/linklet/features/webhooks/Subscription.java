package dev.linklet.features.webhooks;

import dev.linklet.contract.webhook.EventType;
import dev.linklet.contract.webhook.WebhookResponse;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.event.Groups;
import dev.linklet.core.option.Tags;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A receiver, and what it wants to be told.
 *
 * @param campaign only links in this campaign, or null for any
 * @param tag only links with this tag, or null for any
 */
public record Subscription(
    Workspace workspace,
    String id,
    String url,
    List<EventType> events,
    @Nullable String campaign,
    @Nullable String tag,
    Secrets secrets,
    Standing standing,
    Instant createdAt) {
  /**
   * Old lines can be replayed, and what happened before the subscription is none of its business.
   */
  public boolean wants(EventType type, Instant at) {
    return events.contains(type)
        && !at.isBefore(createdAt)
        && !standing.is(WebhookResponse.State.DISABLED);
  }

  public boolean covers(Groups link) {
    return (campaign == null || campaign.equals(link.campaign()))
        && (tag == null || Tags.find(link.tags(), tag).isPresent());
  }
}
