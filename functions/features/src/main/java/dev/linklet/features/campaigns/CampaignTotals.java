package dev.linklet.features.campaigns;

import dev.linklet.features.clicks.CampaignTotal;

/** A campaign with its counts of all time. */
public record CampaignTotals(Campaign campaign, CampaignTotal counts) {}
