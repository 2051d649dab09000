package dev.linklet.cli.links;

import dev.linklet.cli.client.Query;
import dev.linklet.contract.history.Restoration;
import dev.linklet.contract.link.LinkResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "restore",
    description = "Bring a deleted link back, or return a link to an earlier revision.")
public final class RestoreCommand extends OneLinkCommand {
  @Option(names = "--revision", paramLabel = "N", description = "A revision that history shows.")
  @Nullable Long revision;

  @Override
  protected int run() throws IOException {
    String path = link().path("/restore", new Query());
    return showMembers(api().send("POST", path, new Restoration(revision), LinkResponse.class));
  }
}
