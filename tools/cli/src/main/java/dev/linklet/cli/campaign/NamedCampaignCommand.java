package dev.linklet.cli.campaign;

import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.link.Campaign;
import picocli.CommandLine.Parameters;

/** A command about one campaign. */
abstract class NamedCampaignCommand extends ServiceCommand {
  @Parameters(
      index = "0",
      paramLabel = "NAME",
      description = "The campaign: letters, digits, - and _.")
  String name = "";

  String path() {
    Campaign.checkName(name);
    return "/campaigns/" + name;
  }
}
