package dev.linklet.contract.bulk;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.NoBlanks;
import dev.linklet.contract.json.Range;
import dev.linklet.contract.link.FilterFields;
import dev.linklet.contract.link.LinkEdit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of a change to many links. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record BulkRequest(
    @Doc("Must not be empty.") BulkFilter filter,
    @Doc("One of this, delete and erase.") @Nullable ChangeFields change,
    boolean delete,
    @Doc("Admins only: delete for good, also the links that are deleted already.")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean erase,
    @Doc("Only count the links, and report those that would fail.") boolean dryRun,
    @Doc("The next of the answer before.") @Nullable String cursor) {

  /** A list's filters, or the links' codes. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  @NoBlanks
  @Doc("No value may be null or blank.")
  public record BulkFilter(
      @JsonUnwrapped FilterFields fields, @Range(max = 1000) @Nullable List<String> codes) {}

  /** An edit's fields, and those that depend on each link. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record ChangeFields(
      @JsonUnwrapped LinkEdit edit,
      @Nullable List<String> addTags,
      @Nullable List<String> removeTags,
      @Doc("Swaps the start of the target, and keeps the rest.") @Nullable ReplaceUrl replaceUrl) {}

  /** Two starts of a URL. */
  public record ReplaceUrl(String from, String to) {}
}
