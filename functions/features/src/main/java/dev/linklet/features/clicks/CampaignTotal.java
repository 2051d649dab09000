package dev.linklet.features.clicks;

/** A campaign's counts of all time, which include its links that are gone. */
public record CampaignTotal(long links, long linksClicked, long clicks) {
  public static final CampaignTotal NONE = new CampaignTotal(0, 0, 0);
}
