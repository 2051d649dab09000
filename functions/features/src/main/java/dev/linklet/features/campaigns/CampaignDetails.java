package dev.linklet.features.campaigns;

import dev.linklet.features.clicks.CampaignTotal;

/**
 * A campaign as one caller sees it, with its counts.
 *
 * @param linksHidden whether its links are another key's secrets; it then has no recipe
 */
public record CampaignDetails(Campaign campaign, CampaignTotal counts, boolean linksHidden) {}
