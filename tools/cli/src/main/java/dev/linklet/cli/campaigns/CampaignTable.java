package dev.linklet.cli.campaigns;

import dev.linklet.cli.client.Query;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.campaign.CampaignPage;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** Prints every campaign, newest first. */
class CampaignTable extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    Function<Query, String> path = page -> "/campaigns" + page;
    List<CampaignPage.CampaignName> campaigns =
        api().all(path, CampaignPage.class, CampaignPage::campaigns, CampaignPage::next);
    return showRows(campaigns, "name", "createdAt");
  }
}
