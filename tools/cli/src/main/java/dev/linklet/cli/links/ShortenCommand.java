package dev.linklet.cli.links;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.batch.Outcome;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.links.arguments.LinkFlags;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.NewLink;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "shorten", description = "Make a link and print its short URL.")
public final class ShortenCommand extends ServiceCommand {
  @Parameters(paramLabel = "URL", description = "The target.")
  String url = "";

  @Option(names = "--code", description = "A custom code.")
  @Nullable String code;

  @Option(
      names = "--domain",
      paramLabel = "HOST",
      description = "Its domain, if not the default one.")
  @Nullable String domain;

  @Option(
      names = "--reuse",
      description = "Give the link made earlier with --reuse for this target, if it is live.")
  boolean reuse;

  @Option(
      names = "--code-length",
      paramLabel = "N",
      description = "The length of a generated code's body.")
  @Nullable Integer codeLength;

  @Option(names = "--campaign", paramLabel = "NAME", description = "The campaign that it joins.")
  @Nullable String campaign;

  @Option(
      names = "--external-id",
      paramLabel = "ID",
      description =
          "Your own id for it. A second run with the id gives the first link, or fails if that"
              + " differs.")
  @Nullable String externalId;

  @Mixin LinkFlags options = new LinkFlags();

  @Override
  protected int run() throws IOException {
    ObjectNode fields =
        options
            .fields()
            .put("url", url)
            .put("code", code)
            .put("domain", domain)
            .put("reuse", reuse)
            .put("codeLength", codeLength)
            .put("campaign", campaign)
            .put("externalId", externalId);
    NewLink request = ApiJson.bind(fields, false, NewLink.class);
    LinkResponse link = api().send("POST", "/links", request, LinkResponse.class);

    // An id answers its first link even after that has ended.
    if (externalId != null && !Outcome.isUsable(link) && !fields.path("disabled").asBoolean()) {
      throw new IOException(
          "The link with this id, "
              + link.code()
              + ", is "
              + Values.spelling(link.status())
              + "; edit or delete that link");
    }
    return show(link, () -> out().println(link.shortUrl()));
  }
}
