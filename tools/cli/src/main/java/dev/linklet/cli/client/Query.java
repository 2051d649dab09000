package dev.linklet.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A query string, with its question mark. */
public final class Query {
  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  /** Replaces any earlier value. A null value is left out, and a list repeats the name. */
  public Query with(String name, @Nullable Object value) {
    values.put(name, value);
    return this;
  }

  @Override
  public String toString() {
    var pairs = new StringJoiner("&", "?", "").setEmptyValue("");
    values.forEach(
        (name, value) -> {
          (value instanceof List<?> list ? list.stream() : Stream.ofNullable(value))
              .forEach(each -> pairs.add(name + "=" + URLEncoder.encode(each.toString(), UTF_8)));
        });
    return pairs.toString();
  }
}
