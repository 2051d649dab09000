package dev.linklet.cli.link;

import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.cli.client.Terminal;
import dev.linklet.code.Code;
import dev.linklet.contract.link.LinkResponse;
import picocli.CommandLine.Parameters;

/** A command about one existing link. */
abstract class OneLinkCommand extends ServiceCommand {
  @Parameters(paramLabel = "CODE", description = "The link's code or short URL.")
  String code = "";

  String path() {
    return path(code);
  }

  static String path(String codeOrUrl) {
    return "/links/" + code(codeOrUrl);
  }

  static Code code(String codeOrUrl) {
    return new Code(codeOrUrl.replaceFirst("/+$", "").replaceFirst(".*/", ""));
  }

  int showLink(LinkResponse link) {
    return show(link, () -> Terminal.members(out(), link));
  }
}
