package dev.linklet.cli.link;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.ServiceCommand;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.NewLink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code linklet shorten}. */
@Command(name = "shorten", description = "Make a link and print its short URL.")
public final class ShortenCommand extends ServiceCommand {
  @Parameters(paramLabel = "URL", description = "The target.")
  String url = "";

  @Option(names = "--code", description = "A custom code.")
  @Nullable String code;

  @Option(
      names = "--reuse",
      description = "Give the link made earlier with --reuse for this target, if it is live.")
  boolean reuse;

  @Mixin LinkFlags options = new LinkFlags();

  @Override
  protected int run() throws IOException {
    ObjectNode fields = options.fields().put("url", url).put("code", code).put("reuse", reuse);
    NewLink request = ApiJson.bind(fields, false, NewLink.class);
    LinkResponse link = api().send("POST", "/links", request, LinkResponse.class);
    return show(link, () -> out().println(link.shortUrl()));
  }
}
