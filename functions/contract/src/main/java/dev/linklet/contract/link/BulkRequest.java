package dev.linklet.contract.link;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.code.Domains;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.fault.Refusal;
import dev.linklet.link.BulkChange;
import dev.linklet.link.BulkCommand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of a change to many links. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record BulkRequest(
    @Doc("Must not be empty.") BulkFilter filter,
    @Doc("Either this or delete.") @Nullable ChangeFields change,
    boolean delete,
    @Doc("Only count the links, and report those that would fail.") boolean dryRun,
    @Doc("The next of the answer before.") @Nullable String cursor) {

  /** A list's filters, or the links' codes. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record BulkFilter(
      @JsonUnwrapped FilterFields fields,
      @Range(max = BulkCommand.MOST_CODES) @Nullable List<String> codes) {}

  /** An edit's fields, and those that depend on each link. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record ChangeFields(
      @JsonUnwrapped LinkEdit edit,
      @Nullable List<String> addTags,
      @Nullable List<String> removeTags,
      @Doc("Swaps the start of the target, and keeps the rest.") @Nullable ReplaceUrl replaceUrl) {}

  /** Two starts of a URL. */
  public record ReplaceUrl(String from, String to) {}

  public BulkCommand toCommand(Domains domains) {
    if (delete == (change != null)) {
      throw Refusal.invalid("change", "or delete: true is required, but not both");
    }
    return new BulkCommand(
        filter.fields().toFilter(domains, filter.codes()),
        change == null ? null : toChange(change),
        dryRun,
        cursor);
  }

  private static BulkChange toChange(ChangeFields fields) {
    ReplaceUrl replace = fields.replaceUrl();

    return new BulkChange(
        fields.edit().toPatch(),
        fields.edit().plainPassword(),
        requireNonNullElse(fields.addTags(), List.of()),
        requireNonNullElse(fields.removeTags(), List.of()),
        replace == null ? null : new BulkChange.Replacement(replace.from(), replace.to()));
  }
}
