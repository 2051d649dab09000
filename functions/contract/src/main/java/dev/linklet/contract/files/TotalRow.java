package dev.linklet.contract.files;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the other files add up to for one link. The table's totals are copies of these.
 *
 * @param batch the one that last changed it
 * @param releasedClicks those of its clicks that release 1.0 or 2.0 counted; null if they never met
 *     the link
 * @param firstRow with {@code lastRow}, the times between which it has rows of any kind
 * @param keptUntil as in its {@link LinkRow}
 * @param listed whether it is in a campaign, and neither deleted nor erased
 */
public record TotalRow(
    UUID link,
    long batch,
    long clicks,
    long botClicks,
    @Nullable Long releasedClicks,
    @Nullable Instant firstClick,
    @Nullable Instant lastClick,
    @Nullable Instant firstRow,
    @Nullable Instant lastRow,
    @Nullable UUID campaignId,
    @Nullable Instant keptUntil,
    boolean listed) {}
