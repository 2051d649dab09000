package dev.linklet.cli.domains;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.command.JsonFile;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.domain.DomainEdit;
import dev.linklet.contract.domain.DomainList;
import dev.linklet.contract.domain.DomainResponse;
import dev.linklet.contract.json.ApiJson;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "domains",
    description =
        "List the domains on which the workspace makes links. The service's admins show and edit"
            + " their settings.",
    subcommands = {DomainsCommand.Show.class, DomainsCommand.Change.class})
public final class DomainsCommand extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    List<DomainList.ListedDomain> domains = api().get("/domains", DomainList.class).domains();
    return showRows(domains, "domain", "isDefault");
  }

  /** A command about one domain. */
  abstract static class OneDomain extends ServiceCommand {
    @Parameters(paramLabel = "HOST", description = "One of the service's domains.")
    String host = "";

    String path() {
      return "/domains/" + URLEncoder.encode(host, UTF_8);
    }
  }

  @Command(name = "get", description = "Show a domain's settings.")
  static final class Show extends OneDomain {
    @Override
    protected int run() throws IOException {
      return showMembers(api().get(path(), DomainResponse.class));
    }
  }

  @Command(name = "edit", description = "Change what a domain answers where it has no link.")
  static final class Change extends OneDomain {
    @Option(names = "--home-url", paramLabel = "URL", description = "Where the bare domain leads.")
    @Nullable String homeUrl;

    @Option(
        names = "--not-found-url",
        paramLabel = "URL",
        description = "Where an address that has no link leads.")
    @Nullable String notFoundUrl;

    @Option(
        names = "--apple-app-site-association",
        paramLabel = "FILE",
        converter = JsonFile.class,
        description = "The JSON that lets links open an iOS app.")
    @Nullable JsonNode apple;

    @Option(
        names = "--asset-links",
        paramLabel = "FILE",
        converter = JsonFile.class,
        description = "The JSON that lets links open an Android app.")
    @Nullable JsonNode android;

    @Option(
        names = "--clear",
        paramLabel = "FIELD",
        split = ",",
        description = "Remove homeUrl, notFoundUrl, appleAppSiteAssociation or assetLinks.")
    List<String> cleared = new ArrayList<>();

    @Override
    protected int run() throws IOException {
      ObjectNode fields =
          JsonNodeFactory.instance
              .objectNode()
              .put("homeUrl", homeUrl)
              .put("notFoundUrl", notFoundUrl);
      fields.set("appleAppSiteAssociation", apple);
      fields.set("assetLinks", android);
      fields.removeNulls();
      cleared.forEach(fields::putNull);
      if (fields.isEmpty()) {
        throw badArguments("Nothing to change");
      }
      return showMembers(
          api()
              .sendUntilAnswered(
                  "PATCH",
                  path(),
                  ApiJson.bind(fields, false, DomainEdit.class),
                  DomainResponse.class));
    }
  }
}
