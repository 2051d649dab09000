package dev.linklet.link;

/** A campaign with its counts of all time. */
public record CampaignTotals(Campaign campaign, CampaignStore.Counts counts, long clicks) {}
