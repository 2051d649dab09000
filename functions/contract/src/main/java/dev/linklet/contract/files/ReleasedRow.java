package dev.linklet.contract.files;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The total that release 1.0 or 2.0 had for a link or a campaign, which can be more than its
 * tallies still show. A link whose making was counted has a row too, with no clicks.
 */
public record ReleasedRow(
    @Nullable UUID link,
    @Nullable UUID campaignId,
    long clicks,
    @Nullable Instant firstClick,
    @Nullable Instant lastClick,
    long links,
    long linksClicked) {}
