package dev.linklet.features.shlink;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.RequestFields;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a request as leniently as Shlink does: unknown fields are ignored, numbers and flags may be
 * text, and blank is null.
 */
final class ShlinkFields {
  private ShlinkFields() {}

  static <T> T bind(RequestFields fields, Class<T> type) {
    ObjectNode known = JsonNodeFactory.instance.objectNode();
    List<String> names = RecordFields.namesOf(type);
    fields
        .values()
        .forEach(
            (sent, value) -> {
              String name = sent.replaceFirst("\\[\\d*]$", "");
              if (!names.contains(name)) {
                return;
              }
              if (value instanceof List || !name.equals(sent)) {
                ArrayNode entries =
                    known.get(name) instanceof ArrayNode earlier ? earlier : known.putArray(name);
                (value instanceof List<?> list ? list.stream() : Stream.of(value))
                    .filter(Objects::nonNull)
                    .forEachOrdered(entry -> entries.add(entry.toString()));
              } else {
                known.put(
                    name, value == null || value.toString().isEmpty() ? null : value.toString());
              }
            });
    return ApiJson.bind(known, true, type);
  }

  /** A parameter that would change the answer must not be ignored. */
  static void refuseIfSent(String name, @Nullable Object value) {
    if (value != null) {
      throw Refusal.invalid(name, "is not supported by Linklet; leave it out");
    }
  }
}
