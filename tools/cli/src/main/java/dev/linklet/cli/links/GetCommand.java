package dev.linklet.cli.links;

import dev.linklet.contract.link.LinkResponse;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(name = "get", description = "Show a link. This spends no visit.")
public final class GetCommand extends OneLinkCommand {
  @Override
  protected int run() throws IOException {
    return showMembers(api().get(link().path(), LinkResponse.class));
  }
}
