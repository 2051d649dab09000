package dev.linklet.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.linklet.fault.Refusal;
import dev.linklet.text.Values;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON without data binding, which the redirect jar has no room for. */
public final class Json {
  private static final int DEEPEST = 32;
  private static final int LONGEST_WORD = 1000;
  private static final JSON CODEC =
      JSON.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(DEEPEST)
                          .maxNumberLength(LONGEST_WORD)
                          .maxNameLength(LONGEST_WORD)
                          .build())
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .build())
          .build();

  private Json() {}

  /** Refuses anything but exactly one object. */
  public static Map<String, @Nullable Object> readObject(byte[] json) {
    try (JsonParser parser = CODEC.getStreamingFactory().createParser(json)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw malformed("it must be an object in braces");
      }
      Map<String, @Nullable Object> object = CODEC.mapFrom(parser);
      if (parser.nextToken() != null) {
        throw malformed("more text follows the object");
      }
      return object;
    } catch (StreamConstraintsException e) {
      throw malformed(
          "it is nested more than "
              + DEEPEST
              + " levels deep, or has a number or a name of more than "
              + LONGEST_WORD
              + " characters");
    } catch (JsonProcessingException e) {
      throw malformed(e.getOriginalMessage().replaceFirst(": enable `.*", ""));
    } catch (IOException e) {
      throw malformed("it is not UTF-8 text");
    }
  }

  /** Writes the members of an object. */
  public interface Members {
    void writeTo(JsonGenerator json) throws IOException;
  }

  /** One object on one line. */
  public static String write(Members members) {
    var text = new StringWriter(256);
    try (JsonGenerator json = CODEC.getStreamingFactory().createGenerator(text)) {
      json.writeStartObject();
      members.writeTo(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Leaves the member out if the text is null. */
  public static void writePresent(JsonGenerator json, String name, @Nullable String text)
      throws IOException {
    if (text != null) {
      json.writeStringField(name, text);
    }
  }

  private static Refusal malformed(String cause) {
    return Refusal.of(
        Refusal.Reason.INVALID_INPUT, "The JSON cannot be read: " + Values.cut(cause, 200));
  }
}
