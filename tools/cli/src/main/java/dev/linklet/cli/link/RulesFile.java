package dev.linklet.cli.link;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.linklet.cli.client.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;

/** The file of {@code --rules}: a list of rules, or a link as {@code get --json} prints it. */
final class RulesFile implements CommandLine.ITypeConverter<JsonNode> {
  /** Well above what the longest rules that a link may have take. */
  private static final long MOST_BYTES = 1_000_000;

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

  private static JsonNode parse(Path file) {
    try {
      if (Files.size(file) > MOST_BYTES) {
        throw refused(file, "is over the limit of 1 MB");
      }
      return JSON.readTree(Files.readAllBytes(file));
    } catch (JsonProcessingException e) {
      throw refused(file, "is not JSON: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw refused(file, Files.exists(file) ? "cannot be read" : "does not exist");
    }
  }

  private static CommandLine.TypeConversionException refused(Path file, String reason) {
    return new CommandLine.TypeConversionException(Terminal.safe(file + " " + reason));
  }
}
