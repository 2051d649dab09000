package dev.linklet.features.webhooks;

import dev.linklet.contract.webhook.EventType;
import dev.linklet.core.link.Origin;
import dev.linklet.core.option.Tags;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request for a subscription. */
public record Subscribe(
    String url, List<EventType> events, @Nullable String campaign, @Nullable String tag) {
  private static final int LONGEST_URL = 2000;

  public Subscribe {
    url = Labels.required("url", url, LONGEST_URL);
    if (events.isEmpty()) {
      throw Refusal.invalid("events", "is empty; leave it out to get all of them");
    }
    Origin.checkCampaignName(campaign);
    if (tag != null && Labels.isBlank(tag)) {
      throw Refusal.invalid("tag", "is blank; leave it out to hear of links with any tag");
    }
    tag = Labels.clean("tag", tag, Tags.LONGEST);
  }
}
