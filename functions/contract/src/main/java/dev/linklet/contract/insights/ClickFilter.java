package dev.linklet.contract.insights;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.Values;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Which clicks count: those that have, in each named dimension, any of its values. */
public final class ClickFilter {
  /** The value that stands for having none. */
  public static final String NONE = "(none)";

  public static final ClickFilter ALL = new ClickFilter(Map.of());

  private static final int MOST_VALUES = 100;
  private static final int LONGEST_VALUE = 256;

  private final Map<Dimension, List<String>> values = new EnumMap<>(Dimension.class);

  public ClickFilter(Map<Dimension, List<String>> values) {
    values.forEach(
        (dimension, sent) -> {
          if (sent.isEmpty()) {
            throw blank(dimension);
          }
          Values.requireAtMost(dimension.field(), sent.size(), MOST_VALUES);
          this.values.put(
              dimension, sent.stream().map(value -> clean(dimension, value)).distinct().toList());
        });
  }

  public static ClickFilter of(Dimension dimension, String value) {
    return new ClickFilter(Map.of(dimension, List.of(value)));
  }

  /** Reads an object whose members are dimensions, each with a text or a list of them. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static ClickFilter read(JsonNode fields) {
    if (!fields.isObject()) {
      throw Refusal.invalid("filter", "must be an object, such as {\"campaign\": \"spring\"}");
    }
    Values.requireKnown(fields::fieldNames, Dimension.fields());
    return new ClickFilter(
        fields
            .propertyStream()
            .collect(
                toMap(field -> Dimension.named("filter", field.getKey()), ClickFilter::texts)));
  }

  private static List<String> texts(Map.Entry<String, JsonNode> field) {
    List<JsonNode> sent =
        field.getValue().isArray()
            ? field.getValue().valueStream().toList()
            : List.of(field.getValue());
    if (!sent.stream().allMatch(value -> value.isTextual() || value.isNull())) {
      throw Refusal.invalid(field.getKey(), "must be a string or a list of strings");
    }
    return sent.stream().map(value -> value.asText("")).toList();
  }

  /**
   * Values are spelt as the files have them: with no space around them, and some in one letter
   * case.
   */
  private static String clean(Dimension dimension, String sent) {
    String value = Labels.clean(dimension.field(), sent, LONGEST_VALUE);
    if (value == null) {
      throw blank(dimension);
    }
    return value.equals(NONE)
        ? NONE
        : switch (dimension) {
          case LINK -> Values.id(dimension.field(), value).toString();
          case COUNTRY -> value.toUpperCase(Locale.ROOT);
          case DOMAIN, REFERRER, DEVICE, TARGET_HOST, TRIGGER -> value.toLowerCase(Locale.ROOT);
          default -> value;
        };
  }

  /** A script's unset variable must not choose other clicks than were meant. */
  private static Refusal blank(Dimension dimension) {
    return Refusal.invalid(
        dimension.field(),
        "is blank; give it a value, or " + NONE + " for the clicks that have none");
  }

  public Map<Dimension, List<String>> values() {
    return Collections.unmodifiableMap(values);
  }

  @JsonValue
  public Map<String, List<String>> byField() {
    var fields = new LinkedHashMap<String, List<String>>();
    values.forEach((dimension, chosen) -> fields.put(dimension.field(), chosen));
    return fields;
  }
}
