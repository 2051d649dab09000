package dev.linklet.cli.links.arguments;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.linklet.cli.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;

/** The file of {@code --rules}: a list of rules, or a link as {@code get --json} prints it. */
final class RulesFile implements CommandLine.ITypeConverter<JsonNode> {
  /** Well above what the longest rules that a link may have take. */
  private static final int MOST_BYTES = 1_000_000;

  private static final ObjectReader JSON =
      new ObjectMapper()
          .reader()
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .with(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY);

  @Override
  public JsonNode convert(String name) {
    Path file = Path.of(name);
    JsonNode content = parse(file);
    JsonNode rules = content.isObject() ? content.path("rules") : content;
    if (!rules.isArray()) {
      throw refused(file, "must hold a JSON list of rules");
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

  private static JsonNode parse(Path file) {
    // A pipe has no size to ask for.
    try (InputStream in = Files.newInputStream(file)) {
      byte[] json = in.readNBytes(MOST_BYTES + 1);
      if (json.length > MOST_BYTES) {
        throw refused(file, "is over the limit of 1 MB");
      }
      return JSON.readTree(json);
    } catch (StreamConstraintsException e) {
      throw refused(file, "is nested too deeply, or has a name or number that is too long");
    } catch (JsonProcessingException e) {
      JsonLocation place = requireNonNullElse(e.getLocation(), JsonLocation.NA);
      throw refused(
          file,
          "is not JSON, or repeats a name, at line "
              + place.getLineNr()
              + ", column "
              + place.getColumnNr());
    } catch (IOException e) {
      throw refused(file, Files.exists(file) ? "cannot be read" : "does not exist");
    }
  }

  private static CommandLine.TypeConversionException refused(Path file, String reason) {
    return new CommandLine.TypeConversionException(Terminal.safe(file + " " + reason));
  }
}
