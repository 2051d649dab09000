package dev.linklet.platform.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON through jackson-jr, since the redirect jar has no room for full data binding. */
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
          .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
          .build();

  private Json() {}

  /** Refuses anything but exactly one object. */
  @SuppressWarnings("unchecked") // An object's keys are its names.
  public static Map<String, @Nullable Object> readObject(byte[] json) {
    return read(json, Map.class);
  }

  /** Like {@link #readObject}, into a record. Members that it does not have are skipped. */
  public static <T> T read(byte[] json, Class<T> type) {
    try (JsonParser parser = CODEC.getStreamingFactory().createParser(json)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw malformed("it must be an object in braces");
      }
      T object =
          type == Map.class ? type.cast(CODEC.mapFrom(parser)) : CODEC.beanFrom(type, parser);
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

  /** A record or a map on one line, without its null members. */
  public static String write(Object object) {
    try {
      return CODEC.asString(object);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Refusal malformed(String cause) {
    return Refusal.of(
        Refusal.Reason.INVALID_INPUT, "The JSON cannot be read: " + Values.cut(cause, 200));
  }
}
