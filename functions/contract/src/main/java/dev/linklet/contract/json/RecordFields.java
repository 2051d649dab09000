package dev.linklet.contract.json;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.Values;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that a request's record takes. Reflection is slow, so each type is read once. */
public record RecordFields(
    List<String> names, List<String> required, Map<String, Class<?>> nested) {
  private static final ClassValue<RecordFields> BY_TYPE =
      new ClassValue<>() {
        @Override
        protected RecordFields computeValue(Class<?> type) {
          return read(type);
        }
      };

  /** A record's fields, with those of its unwrapped parts in their place. */
  public static List<RecordComponent> components(Class<?> type) {
    return Stream.of(type.getRecordComponents())
        .flatMap(
            field ->
                field.getAccessor().isAnnotationPresent(JsonUnwrapped.class)
                    ? components(field.getType()).stream()
                    : Stream.of(field))
        .toList();
  }

  public static List<String> namesOf(Class<?> type) {
    return BY_TYPE.get(type).names;
  }

  /** Whether a request must have the field. A flag that is left out is false. */
  public static boolean isRequired(RecordComponent field) {
    return field.getType() != boolean.class
        && !field.getAnnotatedType().isAnnotationPresent(Nullable.class);
  }

  /** Refuses unknown and missing names, as Jackson does not for a record with an unwrapped part. */
  static void check(JsonNode object, Class<?> type) {
    RecordFields fields = BY_TYPE.get(type);
    Values.requireKnown(object::fieldNames, fields.names);
    for (String name : fields.required) {
      if (!object.hasNonNull(name)) {
        throw Refusal.missing(name);
      }
    }
    if (type.isAnnotationPresent(NoBlanks.class)) {
      blankNames(object, true)
          .findFirst()
          .ifPresent(
              name -> {
                throw Refusal.invalid(name, "is blank; give it a value, or leave it out");
              });
    }
    fields.nested.forEach(
        (name, part) -> {
          if (object.path(name).isObject()) {
            check(object.path(name), part);
          }
        });
  }

  /** Takes out the blank fields, if the record says so. */
  static void dropBlanks(ObjectNode object, Class<?> type) {
    BlankIsUnset rule = type.getAnnotation(BlankIsUnset.class);
    if (rule != null) {
      object.remove(
          blankNames(object, false)
              .filter(name -> !List.of(rule.except()).contains(name))
              .toList());
    }
  }

  private static Stream<String> blankNames(JsonNode object, boolean nullToo) {
    return object
        .propertyStream()
        .filter(
            field ->
                field.getValue().isTextual()
                    ? Labels.isBlank(field.getValue().asText())
                    : nullToo && field.getValue().isNull())
        .map(Map.Entry::getKey);
  }

  private static RecordFields read(Class<?> type) {
    List<RecordComponent> all = components(type);
    return new RecordFields(
        all.stream().map(RecordComponent::getName).toList(),
        all.stream().filter(RecordFields::isRequired).map(RecordComponent::getName).toList(),
        all.stream()
            .filter(field -> field.getType().isRecord() && field.getGenericType() instanceof Class)
            .collect(toMap(RecordComponent::getName, RecordComponent::getType)));
  }
}
