package dev.linklet.features.shlink;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.contract.shlink.RedirectRule;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.RequestFields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a request as leniently as Shlink does: unknown fields are ignored, numbers and flags may be
 * text, and blank is null.
 */
public final class ShlinkFields {
  /** These would change where a visitor goes, as would those of Linklet's own API. */
  private static final List<String> NOT_KEPT =
      List.of("deviceLongUrls", RedirectRule.FIELD, "pathPrefix");

  private ShlinkFields() {}

  /**
   * For a create or an edit, which must not seem to succeed without a field that matters.
   *
   * @param own the request of Linklet's own API that does the same
   */
  static <T> T bindLink(RequestFields fields, Class<T> type, Class<?> own) {
    var values = new LinkedHashMap<>(fields.values());
    // Scripts send a link's limits where its answer shows them.
    if (values.get("meta") instanceof Map<?, ?> meta) {
      meta.forEach(
          (name, value) -> {
            if (!values.containsKey(name)) {
              values.put(String.valueOf(name), value);
            }
          });
    }
    values.forEach(
        (sent, value) -> {
          String name = sent.split("\\[", 2)[0];
          boolean matters = NOT_KEPT.contains(name) || RecordFields.namesOf(own).contains(name);
          if (matters && !RecordFields.namesOf(type).contains(name) && !isEmpty(value)) {
            // It names no field, since a field would be given Shlink's name in the answer.
            throw Refusal.of(
                Refusal.Reason.INVALID_INPUT,
                name
                    + " cannot be kept by this route; leave it out, or use "
                    + (name.equals("deviceLongUrls") || name.equals(RedirectRule.FIELD)
                        ? "the link's /redirect-rules"
                        : "/api/v1/links"));
          }
        });
    return bind(new RequestFields(values, fields.allText()), type);
  }

  private static boolean isEmpty(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.values().stream().allMatch(ShlinkFields::isEmpty);
    }
    return value == null || List.of("", List.of(), false).contains(value);
  }

  public static <T> T bind(RequestFields fields, Class<T> type) {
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
}
