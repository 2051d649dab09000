package dev.linklet.cli.campaigns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.command.StatsFlags;
import dev.linklet.cli.sheet.TextTable;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.contract.campaign.Recipe;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.stats.StatsResponse;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "campaign",
    description = "Make a link for each recipient, and see who clicked.",
    subcommands = {
      CreateCampaignCommand.class,
      CampaignCommand.ListCampaigns.class,
      CampaignCommand.Show.class,
      CampaignCommand.Stats.class,
      CampaignResultsCommand.class,
      CampaignCommand.Delete.class
    })
public final class CampaignCommand extends CampaignTable {
  @Command(name = "list", description = "List the campaigns, newest first.")
  static final class ListCampaigns extends CampaignTable {}

  @Command(
      name = "show",
      description = "Show a campaign's links, clicks and click rate, and how it was made.")
  static final class Show extends NamedCampaignCommand {
    @Override
    protected int run() throws IOException {
      CampaignResponse campaign = api().get(path(), CampaignResponse.class);
      ObjectNode shown = ((ObjectNode) ApiJson.tree(campaign)).without("recipe");
      if (campaign.liveLinks() > 0) {
        shown.put(
            "clickRate",
            rate(campaign.liveLinksClicked(), campaign.liveLinks()) + " of the live links");
      } else if (campaign.links() > 0) {
        shown.put(
            "clickRate",
            rate(campaign.linksClicked(), campaign.links()) + " of the links that it had");
      }
      Recipe recipe = campaign.recipe();
      if (recipe != null) {
        shown
            .put("idColumn", recipe.idColumn())
            .put("url", recipe.url())
            .put("rows", recipe.rows());
        shown
            .put("hasPassword", recipe.hasPassword())
            .setAll(recipe.optionsOrNone().fields().<ObjectNode>without("owner"));
      }
      return show(campaign, () -> TextTable.members(out(), shown));
    }

    private static String rate(long clicked, long links) {
      return String.format(Locale.ROOT, "%.1f%%", 100.0 * clicked / links);
    }
  }

  @Command(
      name = "stats",
      description =
          "Show a campaign's clicks by day, referrer, country, device, browser and system.")
  static final class Stats extends NamedCampaignCommand {
    @Mixin StatsFlags flags = new StatsFlags();

    @Override
    protected int run() throws IOException {
      StatsResponse stats = api().get(path() + "/stats" + flags.toQuery(), StatsResponse.class);
      return show(stats, () -> StatsFlags.print(out(), stats));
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
