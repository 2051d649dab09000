package dev.linklet.cli.link;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkEdit;
import java.util.List;
import picocli.CommandLine.Option;

/**
 * The options that {@code shorten}, {@code edit} and {@code campaign create} share. Each is named
 * as its field of {@link LinkEdit}.
 */
public final class LinkFlags {
  private final ObjectNode fields = JsonNodeFactory.instance.objectNode();

  public ObjectNode fields() {
    return fields;
  }

  @Option(names = "--type", paramLabel = "TYPE", description = "normal, once or permanent.")
  void type(String value) {
    fields.put("type", value);
  }

  @Option(
      names = "--ttl",
      paramLabel = "LENGTH",
      description = "How long it lives from now: seconds, or 90s, 15m, 12h, 30d.")
  void ttl(String value) {
    fields.put("ttl", value);
  }

  @Option(
      names = "--expires-at",
      paramLabel = "TIME",
      description = "When it expires, as 2030-01-31T09:00:00Z.")
  void expiresAt(String value) {
    fields.put("expiresAt", value);
  }

  @Option(names = "--starts-at", paramLabel = "TIME", description = "When it starts to work.")
  void startsAt(String value) {
    fields.put("startsAt", value);
  }

  @Option(names = "--max-visits", paramLabel = "N", description = "How many visits it allows.")
  void maxVisits(int value) {
    fields.put("maxVisits", value);
  }

  @Option(
      names = "--password",
      paramLabel = "TEXT",
      arity = "0..1",
      interactive = true,
      description = "What visitors must enter. Asked for if no value follows.")
  void password(String value) {
    fields.put("password", value);
  }

  @Option(names = "--title", paramLabel = "TEXT", description = "A label for lists.")
  void title(String value) {
    fields.put("title", value);
  }

  @Option(
      names = {"--tag", "--tags"},
      paramLabel = "TAG",
      split = ",",
      description = "Its tags.")
  void tags(List<String> values) {
    fields.set("tags", ApiJson.tree(values));
  }

  @Option(
      names = "--confirm",
      negatable = true,
      description = "Show everyone a button first, which stops mail scanners.")
  void confirm(boolean value) {
    fields.put("confirm", value);
  }

  @Option(
      names = "--forward-query",
      negatable = true,
      description = "Pass the visitor's query on to the target.")
  void forwardQuery(boolean value) {
    fields.put("forwardQuery", value);
  }

  @Option(
      names = "--disabled",
      negatable = true,
      description = "Turn it off, or on again. It keeps its code and its clicks.")
  void disabled(boolean value) {
    fields.put("disabled", value);
  }

  @Option(
      names = "--expired-url",
      paramLabel = "URL",
      description = "Where it goes once it is expired or used up.")
  void expiredUrl(String value) {
    fields.put("expiredUrl", value);
  }

  @Option(
      names = "--rules",
      converter = RulesFile.class,
      paramLabel = "FILE",
      description = "A JSON list of rules by device, country, language or share.")
  void rules(JsonNode rules) {
    fields.set("rules", rules);
  }

  @Option(
      names = "--locked",
      negatable = true,
      description = "Admins only: let only admins change it.")
  void locked(boolean value) {
    fields.put("locked", value);
  }
}
