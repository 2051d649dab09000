package dev.linklet.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.fault.Refusal;
import dev.linklet.text.Values;
import java.net.URLDecoder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The named values of a JSON object, a form or a query. A getter gives empty for an absent or null
 * field, and refuses a value of the wrong type by the field's name.
 */
public final class Fields {
  /** Epoch milliseconds up to the year 9999 fit. */
  private static final long MAX_NUMBER = 253_402_300_799_999L;

  private final Map<String, ? extends @Nullable Object> values;
  private final boolean allText;

  /** The members of a JSON object, where each value must have its proper type. */
  public Fields(Map<String, ? extends @Nullable Object> members) {
    this(members, false);
  }

  private Fields(Map<String, ? extends @Nullable Object> values, boolean allText) {
    this.values = values;
    this.allText = allText;
  }

  /**
   * A form or query, where everything is text. A blank value reads as null; a repeated name as a
   * list.
   */
  public static Fields ofForm(String encoded) {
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
    return new Fields(values, true);
  }

  private static String decode(String name, String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException e) {
      throw Refusal.invalid(name, "has a % that starts no escape; send a percent sign as %25");
    }
  }

  public static Refusal missing(String name) {
    return Refusal.invalid(name, "is required");
  }

  /** Refuses other names, so that a misspelt field is never ignored. */
  public Fields only(List<String> known) {
    for (String name : values.keySet()) {
      if (!known.contains(name)) {
        throw Refusal.invalid(
            Values.cut(name, 64),
            "is not a field here; the fields are " + String.join(", ", known));
      }
    }
    return this;
  }

  /** Whether the field was sent, even as null. */
  public boolean has(String name) {
    return values.containsKey(name);
  }

  public String required(String name) {
    return text(name).orElseThrow(() -> missing(name));
  }

  public Optional<String> text(String name) {
    return as(name, String.class, allText ? "must be sent only once" : "must be a string");
  }

  public Optional<Boolean> bool(String name) {
    return allText
        ? text(name).map(text -> Values.bool(name, text))
        : as(name, Boolean.class, "must be true or false");
  }

  public Optional<Integer> integer(String name, int min, int max) {
    Optional<String> digits =
        allText ? text(name) : as(name, Number.class, "must be a number").map(Number::toString);
    return digits.map(text -> Values.integer(name, text, min, max));
  }

  public Optional<Long> number(String name) {
    Optional<Long> number = as(name, Number.class, "must be a number").map(Number::longValue);
    if (number.filter(n -> n < 0 || n > MAX_NUMBER).isPresent()) {
      throw Refusal.invalid(name, "is out of range");
    }
    return number;
  }

  public Optional<Duration> duration(String name) {
    Optional<String> text =
        values.get(name) instanceof Number seconds ? Optional.of(seconds.toString()) : text(name);
    return text.map(length -> Values.positiveDuration(name, length));
  }

  public Optional<Instant> time(String name) {
    return text(name).map(text -> Values.time(name, text));
  }

  public <E extends Enum<E>> Optional<E> choice(String name, Class<E> choices) {
    return text(name).map(text -> Values.choice(name, text, choices));
  }

  /** In a form, either repeated or separated by commas. */
  public Optional<List<String>> texts(String name) {
    if (allText && values.get(name) instanceof String joined) {
      return Optional.of(Values.list(joined));
    }
    return items(name)
        .map(
            items ->
                items.stream()
                    .map(item -> cast(name, item, String.class, "must be a list of strings"))
                    .toList());
  }

  public Optional<List<?>> items(String name) {
    return as(name, List.class, "must be a list").map(list -> (List<?>) list);
  }

  /** Reads one of the {@link #items} of the named list as an object. */
  @SuppressWarnings("unchecked") // The keys of a JSON object are always strings.
  public static Fields ofItem(String name, @Nullable Object item) {
    return new Fields((Map<String, ?>) cast(name, item, Map.class, "must hold only objects"));
  }

  private <T> Optional<T> as(String name, Class<T> type, String complaint) {
    return Optional.<Object>ofNullable(values.get(name))
        .map(value -> cast(name, value, type, complaint));
  }

  private static <T> T cast(String name, @Nullable Object value, Class<T> type, String complaint) {
    if (value == null || !type.isInstance(value)) {
      throw Refusal.invalid(name, complaint);
    }
    return type.cast(value);
  }
}
