package dev.linklet.cli.transfer;

import dev.linklet.contract.json.ApiJson;
import dev.linklet.resource.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One product's headers, from {@code import/layouts.json}. Headers are spelt as by {@link
 * Sheet#plainName}. Every layout that fits a file applies, and an earlier one wins.
 *
 * @param marks the headers that a file must have to fit
 * @param columns for each {@link Field}, the headers that name it, best first
 * @param harmless headers that only look like an address or a protection
 * @param writesNull whether {@code null} means none even in a text cell
 * @param inRowKeys whether idempotency keys depend on this layout, which then must never change
 */
record Layout(
    String name,
    List<String> marks,
    Map<String, List<String>> columns,
    @Nullable List<String> harmless,
    boolean writesNull,
    boolean inRowKeys) {
  private static final List<Layout> ALL = load("/import/layouts.json", Layout[].class);

  static List<Layout> fitting(List<String> names) {
    return ALL.stream().filter(layout -> names.containsAll(layout.marks)).toList();
  }

  boolean isHarmless(String name) {
    return harmless != null && harmless.contains(name);
  }

  static <T> List<T> load(String resource, Class<T[]> type) {
    try {
      return List.of(ApiJson.readResponse(Resources.read(resource), type));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
