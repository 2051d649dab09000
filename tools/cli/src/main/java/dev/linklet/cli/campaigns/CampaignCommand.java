package dev.linklet.cli.campaigns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.sheet.TextTable;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.json.ApiJson;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    name = "campaign",
    description = "Make a link for each recipient, and see who clicked.",
    subcommands = {
      CreateCampaignCommand.class,
      CampaignCommand.ListCampaigns.class,
      CampaignCommand.Show.class,
      CampaignResultsCommand.class,
      CampaignCommand.Delete.class
    })
public final class CampaignCommand extends CampaignTable {
  @Command(name = "list", description = "List the campaigns, newest first.")
  static final class ListCampaigns extends CampaignTable {}

  @Command(name = "show", description = "Show a campaign's links, clicks and click rate.")
  static final class Show extends NamedCampaignCommand {
    @Override
    protected int run() throws IOException {
      CampaignResponse campaign = api().get(path(), CampaignResponse.class);
      var shown = (ObjectNode) ApiJson.tree(campaign);
      if (campaign.links() > 0) {
        shown.put(
            "clickRate",
            String.format(
                Locale.ROOT, "%.1f%%", 100.0 * campaign.linksClicked() / campaign.links()));
      }
      return show(campaign, () -> TextTable.members(out(), shown));
    }
  }

  @Command(
      name = "delete",
      description =
          "Delete a campaign that has no links. To delete those: linklet delete --campaign NAME.")
  static final class Delete extends NamedCampaignCommand {
    @Override
    protected int run() throws IOException {
      api().delete(path());
      return show(Map.of("deleted", name), () -> out().println("Deleted " + name));
    }
  }
}
