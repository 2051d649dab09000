package dev.linklet.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.linklet.fault.Refusal;
import dev.linklet.text.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON as maps, lists, text, numbers and booleans, which keeps reflection out of start-up. */
public final class Json {
  private static final JSON CODEC =
      JSON.builder(
              JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build())
          .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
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
    } catch (JsonProcessingException e) {
      throw malformed(e.getOriginalMessage().replaceFirst(": enable `.*", ""));
    } catch (IOException e) {
      throw malformed("it is not UTF-8 text");
    }
  }

  static String write(Object value) {
    try {
      return CODEC.asString(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Refusal malformed(String cause) {
    return Refusal.of(
        Refusal.Reason.INVALID_INPUT, "The JSON cannot be read: " + Values.cut(cause, 200));
  }
}
