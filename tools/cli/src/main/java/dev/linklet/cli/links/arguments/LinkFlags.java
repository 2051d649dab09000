package dev.linklet.cli.links.arguments;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.sheet.Dates;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkEdit;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The options that {@code shorten}, {@code edit} and {@code campaign create} share. Each is named
 * as its field of {@link LinkEdit}.
 */
public final class LinkFlags {
  private final ObjectNode fields = JsonNodeFactory.instance.objectNode();

  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec command;

  @Option(
      names = "--tz",
      paramLabel = "ZONE",
      description =
          "The IANA zone of an --expires-at or --starts-at that names none. Default: UTC.")
  String zone = "UTC";

  @Mixin ChannelFlags channel = new ChannelFlags();

  /** A new object each time. */
  public ObjectNode fields() {
    ObjectNode values = fields.deepCopy().setAll(channel.fields());
    var dates = new Dates(null, Values.zone("--tz", zone));
    readTime(values, "startsAt", dates::start);
    readTime(values, "expiresAt", dates::end);
    // One that was typed at the prompt is no argument, so nothing else has checked it.
    if (values.has("password") && values.path("password").asText("").isBlank()) {
      throw Refusal.invalid("--password", "is empty, so nothing was done");
    }
    return values;
  }

  /** Only a date that starts with its year can have no other meaning. */
  private static void readTime(
      ObjectNode values, String field, BiFunction<String, String, Instant> reader) {
    String text = values.path(field).asText();
    if (text.matches("\\d{4}-\\d\\d-\\d\\d.*")) {
      values.put(field, reader.apply(field, text).toString());
    }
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
      description = "When it expires: 2030-01-31T09:00, or 2030-01-31 for the end of that day.")
  void expiresAt(String value) {
    fields.put("expiresAt", value);
  }

  @Option(
      names = "--starts-at",
      paramLabel = "TIME",
      description = "When it starts to work: a time, or a date for the beginning of that day.")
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
      description = "Show a button first to every client, also if the link has no limit.")
  void confirm(boolean value) {
    fields.put("confirm", value);
  }

  @Option(
      names = "--direct",
      negatable = true,
      description =
          "Redirect browsers with no button, although the link has a limit. A mail scanner can then"
              + " spend it.")
  void direct(boolean value) {
    fields.put("direct", value);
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
      description = "A JSON list of rules by device, country, language, time or share.")
  void rules(JsonNode rules) {
    fields.set("rules", rules);
    List<String> unknown = RulesFile.unknownLanguages(rules);
    if (!unknown.isEmpty()) {
      requireNonNull(command)
          .commandLine()
          .getErr()
          .println(
              Terminal.safe(
                  "No browser is likely to send "
                      + String.join(", ", unknown)
                      + ". They send languages such as ja for Japanese and en-GB for British"
                      + " English."));
    }
  }

  @Option(
      names = "--locked",
      negatable = true,
      description = "Admins only: let only admins change it.")
  void locked(boolean value) {
    fields.put("locked", value);
  }
}
