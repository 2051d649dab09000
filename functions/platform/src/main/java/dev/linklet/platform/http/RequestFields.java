package dev.linklet.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The named values of a JSON body, a form or a query.
 *
 * @param allText true for a form or query, where a blank value is null and a repeated name a list
 */
public record RequestFields(Map<String, @Nullable Object> values, boolean allText) {
  public static final RequestFields NONE = new RequestFields(Map.of(), true);

  static RequestFields ofForm(String encoded) {
    var lists = new LinkedHashMap<String, List<String>>();
    for (String pair : encoded.split("&", -1)) {
      if (!pair.isEmpty()) {
        String[] parts = pair.split("=", 2);
        String name = decode("A field name", parts[0]);
        lists
            .computeIfAbsent(name, _name -> new ArrayList<>())
            .add(parts.length == 1 ? "" : decode(Values.cut(name, 64), parts[1]));
      }
    }
    var values = new LinkedHashMap<String, @Nullable Object>();
    lists.forEach(
        (name, list) ->
            values.put(name, list.size() > 1 ? list : list.get(0).isEmpty() ? null : list.get(0)));
    return new RequestFields(values, true);
  }

  private static String decode(String name, String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException e) {
      throw Refusal.invalid(name, "has a % that starts no escape; send a percent sign as %25");
    }
  }

  /** For a caller that needs one value and ignores the rest. */
  public Optional<String> text(String name) {
    Object value = values.get(name);
    if (value != null && !(value instanceof String)) {
      throw Refusal.invalid(name, allText ? "must be sent only once" : "must be a string");
    }
    return Optional.ofNullable((String) value);
  }
}
