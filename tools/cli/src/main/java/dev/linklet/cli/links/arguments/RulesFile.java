package dev.linklet.cli.links.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.command.JsonFile;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;

/** The file of {@code --rules}: a list of rules, or a link as {@code get --json} prints it. */
final class RulesFile implements CommandLine.ITypeConverter<JsonNode> {

  @Override
  public JsonNode convert(String name) {
    JsonNode content = new JsonFile().convert(name);
    JsonNode rules = content.isObject() ? content.path("rules") : content;
    if (!rules.isArray()) {
      throw JsonFile.refused(name, "must hold a JSON list of rules");
    }
    return rules;
  }

  /** The languages that are well formed, but name no ISO 639 language or no ISO 3166 country. */
  static List<String> unknownLanguages(JsonNode rules) {
    return rules.findValues("language").stream()
        .flatMap(JsonNode::valueStream)
        .map(JsonNode::asText)
        .filter(tag -> !isKnown(Locale.forLanguageTag(tag)))
        .distinct()
        .toList();
  }

  private static boolean isKnown(Locale tag) {
    return (tag.getLanguage().length() != 2
            || List.of(Locale.getISOLanguages()).contains(tag.getLanguage()))
        && (tag.getCountry().length() != 2
            || List.of(Locale.getISOCountries()).contains(tag.getCountry()));
  }
}
