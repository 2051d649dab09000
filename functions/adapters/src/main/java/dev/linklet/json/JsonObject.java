package dev.linklet.json;

import dev.linklet.text.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object to write, with its members in the order given. */
public final class JsonObject {
  private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

  /** Times, ids, codes and enums become text; a null is written as such. */
  public JsonObject with(String name, @Nullable Object value) {
    members.put(name, plain(value));
    return this;
  }

  /** Leaves the member out if the value is null. */
  public JsonObject withPresent(String name, @Nullable Object value) {
    return value == null ? this : with(name, value);
  }

  private static @Nullable Object plain(@Nullable Object value) {
    if (value == null
        || value instanceof String
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof Map) {
      return value;
    }
    if (value instanceof JsonObject object) {
      return object.members;
    }
    if (value instanceof List<?> list) {
      return list.stream().map(JsonObject::plain).toList();
    }
    return value instanceof Enum<?> constant ? Values.spelling(constant) : value.toString();
  }

  /** One line of JSON. */
  @Override
  public String toString() {
    return Json.write(members);
  }
}
