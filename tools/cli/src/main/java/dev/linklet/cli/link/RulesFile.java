package dev.linklet.cli.link;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.linklet.fault.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file of {@code --rules}: a list of rules, or a link as {@code get --json} prints it. */
final class RulesFile {
  /** Well above what the longest rules that a link may have take. */
  private static final long MOST_BYTES = 1_000_000;

  private static final ObjectReader JSON =
      new ObjectMapper()
          .reader()
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .with(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY);

  private RulesFile() {}

  static JsonNode read(Path file) {
    JsonNode content = parse(file);
    JsonNode rules = content.isObject() ? content.path("rules") : content;
    if (!rules.isArray()) {
      throw Refusal.invalid(file.toString(), "must hold a JSON list of rules");
    }
    return rules;
  }

  private static JsonNode parse(Path file) {
    try {
      if (Files.size(file) > MOST_BYTES) {
        throw Refusal.invalid(file.toString(), "is over the limit of 1 MB");
      }
      return JSON.readTree(Files.readAllBytes(file));
    } catch (JsonProcessingException e) {
      throw Refusal.invalid(file.toString(), "is not JSON: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw Refusal.invalid(
          file.toString(), Files.exists(file) ? "cannot be read" : "does not exist");
    }
  }
}
