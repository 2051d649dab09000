package dev.linklet.features.links.change;

import dev.linklet.core.link.Status;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.platform.fault.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A request to change, delete or erase all links that match.
 *
 * @param change present exactly when the action is {@code CHANGE}
 */
public record BulkCommand(
    LinkFilter filter,
    Action action,
    @Nullable BulkChange change,
    boolean dryRun,
    @Nullable String cursor) {

  /** What is done to each link. */
  public enum Action {
    CHANGE,
    DELETE,
    ERASE
  }

  public BulkCommand {
    if (filter.equals(LinkFilter.ALL)
        || (filter.addresses() != null && filter.addresses().isEmpty())) {
      throw Refusal.invalid("filter", "is empty; name the links by a filter or by their codes");
    }
    if (filter.status() == Status.DELETED && !reachesDeleted(action, change)) {
      throw Refusal.invalid(
          "status",
          "can be deleted only to erase links, move them or hand them over; restore those links"
              + " first");
    }
    if (change != null && filter.campaign() != null) {
      change.requireNoPlaceholder();
    }
  }

  public boolean reachesDeleted() {
    return reachesDeleted(action, change);
  }

  private static boolean reachesDeleted(Action action, @Nullable BulkChange change) {
    return action == Action.ERASE || (change != null && change.reassigns());
  }
}
