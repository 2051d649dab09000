package dev.linklet.cli.links.arguments;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import picocli.CommandLine.Option;

/** The options of {@link LinkFlags} that suit a link to where it is shared. */
public final class ChannelFlags {
  private final ObjectNode fields = JsonNodeFactory.instance.objectNode();

  ObjectNode fields() {
    return fields.deepCopy();
  }

  @Option(
      names = "--utm",
      paramLabel = "NAME=VALUE",
      description =
          "Set source, medium, campaign, term or content in its targets; NAME= removes one. May be"
              + " repeated.")
  void utm(Map<String, String> values) {
    values.forEach(
        (name, value) ->
            fields.withObjectProperty("utm").put(name.replaceFirst("^utm_", ""), value));
  }

  @Option(
      names = "--card-title",
      paramLabel = "TEXT",
      description = "The title that link previews and the button page show.")
  void cardTitle(String value) {
    fields.withObjectProperty("card").put("title", value);
  }

  @Option(
      names = "--card-description",
      paramLabel = "TEXT",
      description = "The text under that title.")
  void cardDescription(String value) {
    fields.withObjectProperty("card").put("description", value);
  }

  @Option(
      names = "--card-image",
      paramLabel = "URL",
      description = "The image that link previews show.")
  void cardImage(String value) {
    fields.withObjectProperty("card").put("image", value);
  }

  @Option(
      names = "--forward-path",
      negatable = true,
      description = "Add what follows the code to the target's path.")
  void forwardPath(boolean value) {
    fields.put("forwardPath", value);
  }

  @Option(
      names = "--redirect-status",
      paramLabel = "STATUS",
      description = "302 or 307; on a permanent, open link with no rules also 301 or 308.")
  void redirectStatus(int value) {
    fields.put("redirectStatus", value);
  }
}
