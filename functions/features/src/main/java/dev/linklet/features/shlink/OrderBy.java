package dev.linklet.features.shlink;

import dev.linklet.contract.search.Sort;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.util.Map;
import java.util.TreeSet;

/** Shlink's {@code orderBy}, such as {@code visits-DESC}. */
public record OrderBy<T>(T field, Sort.Order direction) {
  /** {@code fields} are those that a list can be ordered by, each with what it stands for. */
  public static <T> OrderBy<T> read(String text, Map<String, T> fields) {
    String[] parts = text.split("-", 2);
    T field =
        fields.entrySet().stream()
            .filter(each -> each.getKey().equalsIgnoreCase(parts[0]))
            .findAny()
            .orElseThrow(
                () ->
                    Refusal.invalid(
                        "orderBy",
                        "must be one of "
                            + String.join(", ", new TreeSet<>(fields.keySet()))
                            + ", with -ASC or -DESC"))
            .getValue();
    return new OrderBy<>(
        field,
        parts.length == 1 ? Sort.Order.ASC : Values.choice("orderBy", parts[1], Sort.Order.class));
  }
}
