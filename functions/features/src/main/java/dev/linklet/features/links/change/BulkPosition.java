package dev.linklet.features.links.change;

import dev.linklet.core.link.Status;
import dev.linklet.features.links.find.LinkFilter;
import org.jspecify.annotations.Nullable;

/**
 * How far a bulk change has come: in which list, and where in it.
 *
 * @param cursor null for the start of the list
 */
record BulkPosition(Among among, @Nullable String cursor) {
  /**
   * The lists in the order in which they are read, so that a link that is deleted meanwhile is
   * still met.
   */
  enum Among {
    LIVE,
    DELETED,
    EARLIER
  }

  static BulkPosition of(BulkCommand command) {
    if (command.cursor() == null) {
      return new BulkPosition(
          command.filter().status() == Status.DELETED ? Among.DELETED : Among.LIVE, null);
    }
    String[] parts = command.cursor().split(" ", 2);
    return new BulkPosition(Among.valueOf(parts[0]), parts.length == 1 ? null : parts[1]);
  }

  /** Null at the end. {@code next} is that of the page that was read here. */
  @Nullable BulkPosition after(@Nullable String next, BulkCommand command) {
    if (next != null) {
      return new BulkPosition(among, next);
    }
    if (among == Among.LIVE && command.reachesDeleted() && command.filter().status() == null) {
      return new BulkPosition(Among.DELETED, null);
    }
    return among == Among.DELETED && command.action() == BulkCommand.Action.ERASE
        ? new BulkPosition(Among.EARLIER, null)
        : null;
  }

  LinkFilter filter(BulkCommand command) {
    return among == Among.LIVE ? command.filter() : command.filter().deleted();
  }

  String text() {
    return cursor == null ? among.name() : among.name() + " " + cursor;
  }
}
