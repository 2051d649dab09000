package dev.linklet.cli.link;

import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.cli.client.Terminal;
import dev.linklet.contract.service.DomainList;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code linklet domains}. */
@Command(name = "domains", description = "List the service's domains, the default one first.")
public final class DomainsCommand extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    List<DomainList.Domain> domains = api().get("/domains", DomainList.class).domains();
    return show(domains, () -> Terminal.table(out(), domains, "domain", "isDefault"));
  }
}
