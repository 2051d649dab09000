package dev.linklet.contract.files;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Clicks that release 1.0 or 2.0 counted, in the quarter of an hour that begins at {@code time}.
 * Those releases counted a campaign apart from its links, so a row has one of the two.
 *
 * @param breakdown {@link #PEOPLE} or {@link #BOTS}, with no name; or one of the breakdowns of
 *     people's clicks
 * @param firstClick like {@code lastClick}, only for {@link #PEOPLE}, and not from release 1.0
 */
public record TallyRow(
    Instant time,
    @Nullable UUID link,
    @Nullable UUID campaignId,
    long target,
    String breakdown,
    @Nullable String name,
    long clicks,
    @Nullable Instant firstClick,
    @Nullable Instant lastClick) {
  public static final String PEOPLE = "people";
  public static final String BOTS = "bots";
}
