package dev.linklet.cli.campaigns;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.campaign.CampaignResponse;
import dev.linklet.core.link.Origin;
import java.io.IOException;
import picocli.CommandLine.Parameters;

/** A command about one campaign. */
abstract class NamedCampaignCommand extends ServiceCommand {
  @Parameters(
      index = "0",
      paramLabel = "NAME",
      description = "The campaign: letters, digits, - and _.")
  String name = "";

  static IOException hidden(CampaignResponse campaign) {
    return new IOException(
        "The links of "
            + campaign.name()
            + " are secret, and hidden from this key. Use its owner's key"
            + (campaign.ownerName() == null ? "" : " (" + campaign.ownerName() + ")")
            + ", or an admin key");
  }

  String path() {
    Origin.checkCampaignName(name);
    return "/campaigns/" + name;
  }
}
