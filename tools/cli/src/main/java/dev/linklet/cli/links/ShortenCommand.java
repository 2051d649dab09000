package dev.linklet.cli.links;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.batch.Outcome;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.links.arguments.LinkFlags;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.NewLink;
import dev.linklet.contract.workspace.Channel;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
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

  @Option(
      names = "--replace",
      description = "With --external-id: delete the link that has that id, and make a new one.")
  boolean replace;

  @Option(
      names = "--channel",
      paramLabel = "NAME",
      split = ",",
      description =
          "Make a link with this channel's UTM values. May be repeated; a --code then gets each"
              + " channel's name after it.")
  List<String> channels = new ArrayList<>();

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
            .put("replace", replace)
            .put("codeLength", codeLength)
            .put("campaign", campaign)
            .put("externalId", externalId);
    if (!channels.isEmpty()) {
      return forEachChannel(fields);
    }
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

  private int forEachChannel(ObjectNode fields) throws IOException {
    Api api = api();
    ChannelLinks asked = ChannelLinks.named(api, channels);
    if (externalId != null && asked.channels().size() > 1) {
      throw badArguments("An --external-id names one link, so it goes with one --channel only");
    }
    var made = new LinkedHashMap<String, LinkResponse>();
    for (Channel channel : asked.channels()) {
      try {
        made.put(
            channel.name(),
            api.sendUntilAnswered(
                "POST", "/links", asked.requestFor(channel, fields), LinkResponse.class));
      } catch (IOException e) {
        tell("No link for " + channel.name() + ": " + e.getMessage());
      }
    }
    show(
        made.values(),
        () -> made.forEach((name, link) -> out().println(name + "\t" + link.shortUrl())));
    return made.size() == asked.channels().size() ? 0 : 1;
  }
}
