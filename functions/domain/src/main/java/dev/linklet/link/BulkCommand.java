package dev.linklet.link;

import dev.linklet.fault.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A request to change all links that match.
 *
 * @param change null to delete them
 */
public record BulkCommand(
    LinkFilter filter, @Nullable BulkChange change, boolean dryRun, @Nullable String cursor) {
  public static final int MOST_CODES = 1000;

  public BulkCommand {
    if (filter.equals(LinkFilter.ALL)
        || (filter.addresses() != null && filter.addresses().isEmpty())) {
      throw Refusal.invalid("filter", "is empty; name the links by a filter or by their codes");
    }
    if (filter.addresses() != null && filter.addresses().size() > MOST_CODES) {
      throw Refusal.invalid("codes", "has more than " + MOST_CODES + " entries");
    }
    if (filter.status() == Status.DELETED) {
      throw Refusal.invalid("status", "cannot be deleted here; restore those links first");
    }
    Page.checkCursor(cursor);
  }
}
