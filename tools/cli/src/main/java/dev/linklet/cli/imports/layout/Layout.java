package dev.linklet.cli.imports.layout;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.json.ApiJson;
import dev.linklet.platform.text.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/**
 * One product's headers, from {@code import/layouts.json}. Headers are spelt as by {@link
 * Sheet#plainName}. Every layout that fits a file applies, and an earlier one wins.
 *
 * @param marks the headers that a file must have to fit
 * @param columns for each {@link Field}, the headers that name it, best first
 * @param harmless headers whose loss changes neither a link's address nor who can open it
 * @param isShortener whether the file is another shortener's, whose links redirect with no button
 * @param writesNull whether {@code null} means none even in a text cell
 * @param inRowKeys whether idempotency keys depend on this layout, which then must never change
 */
record Layout(
    String name,
    List<String> marks,
    Map<String, List<String>> columns,
    List<String> harmless,
    boolean isShortener,
    boolean writesNull,
    boolean inRowKeys) {
  private static final List<Layout> ALL = load();

  Layout {
    columns = requireNonNullElse(columns, Map.of());
    harmless = requireNonNullElse(harmless, List.of());
  }

  static List<Layout> fitting(List<String> names) {
    return ALL.stream().filter(layout -> names.containsAll(layout.marks)).toList();
  }

  private static List<Layout> load() {
    try {
      return List.of(ApiJson.readResponse(Resources.read("/import/layouts.json"), Layout[].class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
