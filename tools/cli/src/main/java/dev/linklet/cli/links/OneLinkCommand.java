package dev.linklet.cli.links;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.links.arguments.LinkArgument;
import dev.linklet.cli.links.arguments.LinkName;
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
}
