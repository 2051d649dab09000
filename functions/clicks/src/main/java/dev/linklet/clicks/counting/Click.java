package dev.linklet.clicks.counting;

import dev.linklet.contract.report.ClickKey;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.Serial;
import dev.linklet.platform.text.Digests;
import java.math.BigInteger;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One visit, as one counter sees it. */
record Click(
    ClickKey key,
    Instant at,
    Serial serial,
    LinkEvent.Source source,
    @Nullable String rule,
    @Nullable Instant purgeAt) {
  /**
   * The same visit for its campaign, where the serial must tell it from those of other links too.
   */
  Click inCampaign(UUID campaignId) {
    long hash =
        new BigInteger(Digests.digest("SHA-256", key.linkId() + serial.writer())).longValue();
    return new Click(
        ClickKey.ofCampaign(campaignId, key.linkId()),
        at,
        new Serial(Long.toString(hash >>> 2, Character.MAX_RADIX), serial.number()),
        source,
        rule,
        null);
  }
}
