package dev.linklet.cli.campaigns;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.core.link.Origin;
import picocli.CommandLine.Parameters;

/** A command about one campaign. */
abstract class NamedCampaignCommand extends ServiceCommand {
  @Parameters(
      index = "0",
      paramLabel = "NAME",
      description = "The campaign: letters, digits, - and _.")
  String name = "";

  String path() {
    Origin.checkCampaignName(name);
    return "/campaigns/" + name;
  }
}
