package dev.linklet.contract.link;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import org.jspecify.annotations.Nullable;

/** The query of a list that has no filters. */
public record PageQuery(
    @Doc("The default is 100.") @Range(min = 1, max = 1000) @Nullable Integer limit,
    @Nullable String cursor) {
  public int size() {
    return requireNonNullElse(limit, 100);
  }
}
