package dev.linklet.cli.domains;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.service.DomainList;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "domains", description = "List the domains on which the workspace makes links.")
public final class DomainsCommand extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    List<DomainList.Domain> domains = api().get("/domains", DomainList.class).domains();
    return showRows(domains, "domain", "isDefault");
  }
}
