package dev.linklet.features.clicks;

/** A campaign's counts. The first three are of all time, and include its links that are gone. */
public record CampaignTotal(
    long links, long linksClicked, long clicks, long liveLinks, long liveLinksClicked) {
  public static final CampaignTotal NONE = released(0, 0, 0);

  /** Release 2.0 did not count which links are gone. */
  static CampaignTotal released(long links, long linksClicked, long clicks) {
    return new CampaignTotal(links, linksClicked, clicks, links, linksClicked);
  }
}
