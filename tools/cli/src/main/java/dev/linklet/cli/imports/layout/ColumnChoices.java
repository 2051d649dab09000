package dev.linklet.cli.imports.layout;

import dev.linklet.cli.sheet.Dates;
import dev.linklet.cli.sheet.Sheet;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How the user wants a sheet read.
 *
 * @param headers the header that each field is to be read from
 * @param ignored headers to leave unread
 * @param ignoresUnknown whether unknown columns may be left unread too
 */
public record ColumnChoices(
    Dates dates, Map<Field, String> headers, List<String> ignored, boolean ignoresUnknown) {
  static ColumnChoices none(Dates dates) {
    return new ColumnChoices(dates, Map.of(), List.of(), false);
  }

  boolean ignores(String header) {
    return ignored.stream().map(Sheet::plainName).anyMatch(Sheet.plainName(header)::equals);
  }

  /** A misspelt header must not pass for a choice that was followed. */
  public void requireAmong(List<String> header) {
    List<String> names = header.stream().map(Sheet::plainName).toList();
    for (String chosen : Stream.concat(headers.values().stream(), ignored.stream()).toList()) {
      if (!names.contains(Sheet.plainName(chosen))) {
        throw Refusal.invalid(
            "The file",
            "has no column \""
                + chosen
                + "\"; "
                + (header.isEmpty()
                    ? "no header with a target column was found"
                    : "its columns are " + Values.cut(String.join(", ", header), 1000)));
      }
    }
  }
}
