package dev.linklet.contract.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Binds the API's records to JSON, forms and queries. A refusal names the field at fault. */
public final class ApiJson {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder().addModule(new ApiValuesModule()).build();

  private ApiJson() {}

  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static JsonNode tree(Object value) {
    return MAPPER.valueToTree(value);
  }

  /** Reads JSON that a user wrote. {@code field} is what a refusal blames. */
  public static JsonNode parse(String field, String json) {
    try {
      return MAPPER.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(json);
    } catch (JsonProcessingException e) {
      throw Refusal.invalid(field, "is not valid JSON");
    }
  }

  /** Reads an answer, which may have members that a later release added. */
  public static <T> T readResponse(String json, Class<T> type) throws JsonProcessingException {
    return MAPPER
        .readerFor(type)
        .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
        .readValue(json);
  }

  /**
   * Reads a request. An unknown name is refused.
   *
   * @param allText whether the values come from a form or query, where numbers and flags are text
   */
  public static <T> T bind(JsonNode fields, boolean allText, Class<T> type) {
    RecordFields.check(fields, type);
    if (fields instanceof ObjectNode object) {
      RecordFields.dropBlanks(object, type);
    }
    try {
      return MAPPER.readerFor(type).withAttribute(FieldReader.ALL_TEXT, allText).readValue(fields);
    } catch (JsonMappingException e) {
      throw explain(e, "The body");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Refusal explain(JsonMappingException failure, String whole) {
    if (failure.getCause() instanceof Refusal refusal) {
      return refusal;
    }
    if (failure instanceof UnrecognizedPropertyException unknown) {
      return Values.unknown(
          unknown.getPropertyName(),
          unknown.getKnownPropertyIds().stream().map(String::valueOf).sorted().toList());
    }
    String field =
        failure.getPath().stream()
            .map(JsonMappingException.Reference::getFieldName)
            .filter(Objects::nonNull)
            .reduce((_outer, inner) -> inner)
            .orElse(whole);
    return Refusal.invalid(field, "has a value that is not an object");
  }
}
