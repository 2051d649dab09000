package dev.linklet.cli.command;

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
import picocli.CommandLine;

/** Reads an option's value from the JSON file that it names. */
public final class JsonFile implements CommandLine.ITypeConverter<JsonNode> {
  /** No request can be larger. */
  private static final int MOST_BYTES = 1_000_000;

  private static final ObjectReader JSON =
      new ObjectMapper()
          .reader()
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .with(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY);

  @Override
  public JsonNode convert(String name) {
    try {
      JsonNode content = JSON.readTree(bytes(name));
      if (content.isMissingNode()) {
        throw refused(name, "is empty");
      }
      return content;
    } catch (StreamConstraintsException e) {
      throw refused(name, "is nested too deeply, or has a name or number that is too long");
    } catch (JsonProcessingException e) {
      JsonLocation place = requireNonNullElse(e.getLocation(), JsonLocation.NA);
      throw refused(
          name,
          "is not JSON, or repeats a name, at line "
              + place.getLineNr()
              + ", column "
              + place.getColumnNr());
    } catch (IOException e) {
      throw refused(name, "cannot be read");
    }
  }

  /** For an option's file of any kind. */
  public static byte[] bytes(String name) {
    // A pipe has no size to ask for.
    try (InputStream in = Files.newInputStream(Path.of(name))) {
      byte[] content = in.readNBytes(MOST_BYTES + 1);
      if (content.length > MOST_BYTES) {
        throw refused(name, "is over the limit of 1 MB");
      }
      return content;
    } catch (IOException e) {
      throw refused(name, Files.exists(Path.of(name)) ? "cannot be read" : "does not exist");
    }
  }

  public static CommandLine.TypeConversionException refused(String name, String reason) {
    return new CommandLine.TypeConversionException(Terminal.safe(name + " " + reason));
  }
}
