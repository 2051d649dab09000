package dev.linklet.contract.campaign;

import dev.linklet.contract.json.Doc;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A campaign as the API shows it. */
@Doc("The counts cover every link ever made in the campaign, and come from the statistics.")
public record CampaignResponse(
    String name,
    Instant createdAt,
    long links,
    long linksClicked,
    long clicks,
    @Doc("The id of the key that began it; null for a campaign from before release 3.0.")
        @Nullable String owner) {}
