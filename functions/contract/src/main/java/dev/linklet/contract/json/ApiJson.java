package dev.linklet.contract.json;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.linklet.fault.Refusal;
import dev.linklet.text.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    checkNames(fields, type);
    try {
      return MAPPER.readerFor(type).withAttribute(FieldReader.ALL_TEXT, allText).readValue(fields);
    } catch (JsonMappingException e) {
      throw explain(e, "The body");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A record's fields, with those of its unwrapped parts in their place. */
  public static List<RecordComponent> fields(Class<?> type) {
    return Stream.of(type.getRecordComponents())
        .flatMap(
            field ->
                field.getAccessor().isAnnotationPresent(JsonUnwrapped.class)
                    ? fields(field.getType()).stream()
                    : Stream.of(field))
        .toList();
  }

  /** Whether a request must have the field. A flag that is left out is false. */
  public static boolean isRequired(RecordComponent field) {
    return field.getType() != boolean.class
        && !field.getAnnotatedType().isAnnotationPresent(Nullable.class);
  }

  /** Jackson makes neither check on a record that has an unwrapped part. */
  static void checkNames(JsonNode object, Class<?> type) {
    List<String> ignored =
        Stream.ofNullable(type.getAnnotation(JsonIgnoreProperties.class))
            .flatMap(names -> Stream.of(names.value()))
            .toList();
    Values.requireKnown(
        object
            .propertyStream()
            .map(Map.Entry::getKey)
            .filter(name -> !ignored.contains(name))
            .toList(),
        fields(type).stream().map(RecordComponent::getName).toList());
    for (RecordComponent field : fields(type)) {
      JsonNode value = object.path(field.getName());
      if (isRequired(field) && !object.hasNonNull(field.getName())) {
        throw Refusal.missing(field.getName());
      }
      if (value.isObject()
          && field.getType().isRecord()
          && field.getGenericType() instanceof Class) {
        checkNames(value, field.getType());
      }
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
