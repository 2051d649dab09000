package dev.linklet.cli.link;

import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.cli.client.Terminal;
import dev.linklet.contract.link.LinkResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command about one existing link. */
abstract class OneLinkCommand extends ServiceCommand {
  @Parameters(paramLabel = "CODE", description = "The link's code or short URL.")
  String code = "";

  @Option(
      names = "--domain",
      paramLabel = "HOST",
      description = "The code's domain, if it is not the default one.")
  @Nullable String domain;

  LinkName link() throws IOException {
    return new LinkArgument(api()).read(code, domain);
  }

  int showLink(LinkResponse link) {
    return show(link, () -> Terminal.members(out(), link));
  }
}
