package dev.linklet.rig;

import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import java.util.List;

/** Where a {@link Service} keeps its links. */
public interface Storage extends AutoCloseable {
  /** The settings that name this storage. */
  List<String> settings();

  /** The table as one instance of a function reaches it. */
  Table connect();

  /** The table for a test's own use, where no call is counted or failed. */
  Table direct();

  /** At least the keys of all stored items, as keys of {@link ItemKind#ANY}. */
  List<Key> keys();

  @Override
  void close();
}
