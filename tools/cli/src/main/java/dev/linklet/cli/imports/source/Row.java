package dev.linklet.cli.imports.source;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.link.NewLink;
import dev.linklet.platform.fault.Refusal;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One row of a file to import.
 *
 * @param line where it starts in the file
 * @param cells what it says, for the mail-merge file
 * @param links the values of each link to make, named as in {@link NewLink}; one row may name
 *     several codes
 * @param problem why it cannot be read, or null
 * @param keyValues what its idempotency key is made of, or null if that is the link itself
 */
public record Row(
    long line,
    List<String> cells,
    List<ObjectNode> links,
    @Nullable String problem,
    @Nullable ObjectNode keyValues) {
  public static Row of(long line, List<String> cells, ObjectNode link) {
    return new Row(line, cells, List.of(link), null, null);
  }

  static Row read(
      long line,
      List<String> cells,
      Supplier<List<ObjectNode>> links,
      @Nullable ObjectNode keyValues) {
    try {
      return new Row(line, cells, links.get(), null, keyValues);
    } catch (Refusal bad) {
      return new Row(line, cells, List.of(), bad.detail(), keyValues);
    }
  }
}
