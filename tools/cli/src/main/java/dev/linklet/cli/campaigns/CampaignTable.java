package dev.linklet.cli.campaigns;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.campaign.CampaignPage;
import java.io.IOException;
import java.util.List;

/** Prints every campaign, newest first. */
class CampaignTable extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    return showRows(all(api()), "name", "createdAt");
  }

  static List<CampaignPage.CampaignName> all(Api api) throws IOException {
    return api.all(
        page -> "/campaigns" + page,
        CampaignPage.class,
        CampaignPage::campaigns,
        CampaignPage::next);
  }
}
