package dev.linklet.features.campaigns;

/** A campaign with its counts of all time. */
public record CampaignTotals(Campaign campaign, CampaignStore.Counts counts, long clicks) {}
