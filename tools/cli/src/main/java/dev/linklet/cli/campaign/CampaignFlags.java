package dev.linklet.cli.campaign;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that all of a campaign's links share. */
final class CampaignFlags {
  @Option(names = "--type", description = "normal, once or permanent.")
  @Nullable String type;

  @Option(names = "--ttl", paramLabel = "LENGTH", description = "How long they live, such as 30d.")
  @Nullable String ttl;

  @Option(names = "--starts-at", paramLabel = "TIME", description = "When they start to work.")
  @Nullable String startsAt;

  @Option(names = "--expires-at", paramLabel = "TIME", description = "When they expire.")
  @Nullable String expiresAt;

  @Option(names = "--max-visits", paramLabel = "N", description = "How many visits each allows.")
  @Nullable Integer maxVisits;

  @Option(
      names = "--code-length",
      paramLabel = "N",
      description = "The length of each code's body.")
  @Nullable Integer codeLength;

  @Option(
      names = "--password",
      arity = "0..1",
      interactive = true,
      description = "What recipients must enter.")
  @Nullable String password;

  @Option(names = "--title", description = "A label for lists.")
  @Nullable String title;

  @Option(
      names = {"--tag", "--tags"},
      paramLabel = "TAG",
      split = ",",
      description = "Their tags.")
  List<String> tags = new ArrayList<>();

  @Option(names = "--confirm", description = "Show a button first, which stops mail scanners.")
  boolean confirm;

  @Option(names = "--forward-query", description = "Pass the visitor's query on to the target.")
  boolean forwardQuery;

  /** Named as in {@link NewLink}. */
  ObjectNode fields() {
    ObjectNode fields =
        JsonNodeFactory.instance
            .objectNode()
            .put("type", type)
            .put("ttl", ttl)
            .put("startsAt", startsAt)
            .put("expiresAt", expiresAt)
            .put("maxVisits", maxVisits)
            .put("codeLength", codeLength)
            .put("password", password)
            .put("title", title)
            .put("confirm", confirm)
            .put("forwardQuery", forwardQuery);
    tags.forEach(fields.putArray("tags")::add);
    return fields.removeNulls();
  }
}
