package dev.linklet.cli.campaign;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.cli.client.Terminal;
import dev.linklet.contract.campaign.CampaignPage;
import java.io.IOException;
import java.util.ArrayList;

/** Prints every campaign, newest first. */
class CampaignTable extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    Api api = api();
    var campaigns = new ArrayList<CampaignPage.CampaignName>();
    String cursor = null;
    do {
      CampaignPage page =
          api.get("/campaigns" + new Query().with("cursor", cursor), CampaignPage.class);
      campaigns.addAll(page.campaigns());
      cursor = page.next();
    } while (cursor != null);
    return show(campaigns, () -> Terminal.table(out(), campaigns, "name", "createdAt"));
  }
}
