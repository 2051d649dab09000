package dev.linklet.contract.campaign;

import dev.linklet.contract.json.Doc;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A campaign as the API shows it. */
@Doc("The counts come from the statistics.")
public record CampaignResponse(
    String name,
    Instant createdAt,
    @Doc("Every link ever made in the campaign, deleted ones too.") long links,
    long linksClicked,
    long clicks,
    @Doc("The id of the key that began it; null if that is not known.") @Nullable String owner,
    @Nullable String ownerName,
    @Doc("The links that it has now, expired and used ones too.") long liveLinks,
    long liveLinksClicked,
    @Doc("Whether it is a campaign of another key's secret links, which this key cannot see.")
        boolean linksHidden,
    @Doc("Null if it has none, or if its links are hidden.") @Nullable Recipe recipe) {}
