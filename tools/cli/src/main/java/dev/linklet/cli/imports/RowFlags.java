package dev.linklet.cli.imports;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.core.link.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that apply to every row of an import. */
final class RowFlags {
  @Option(
      names = {"--tag", "--tags"},
      paramLabel = "TAG",
      split = ",",
      description = "Add this tag to every link. May be repeated.")
  List<String> tags = new ArrayList<>();

  @Option(
      names = "--campaign",
      paramLabel = "NAME",
      description = "Put every link in this campaign.")
  @Nullable String campaign;

  @Option(
      names = "--domain",
      paramLabel = "HOST",
      description = "Put every link on this domain, whatever its row says.")
  @Nullable String domain;

  /** Refuses once what would fail in every row. */
  void check(ServiceDomains domains) {
    Origin.checkCampaignName(campaign);
    domains.requireListed(domain);
  }

  void applyTo(ObjectNode link) {
    if (campaign != null) {
      link.put("campaign", campaign);
    }
    if (domain != null) {
      link.put("domain", domain);
    }
    JsonNode own = link.path("tags");
    // Tags of another shape stay as they are, for the row's error to name.
    if (!tags.isEmpty() && (own.isArray() || own.isNull() || own.isMissingNode())) {
      link.set(
          "tags",
          ApiJson.tree(
              Stream.concat(own.valueStream(), tags.stream().map(String::strip).map(ApiJson::tree))
                  .distinct()
                  .toList()));
    }
  }
}
