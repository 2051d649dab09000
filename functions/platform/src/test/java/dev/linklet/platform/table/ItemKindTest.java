package dev.linklet.platform.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ItemKindTest {
  @Test
  void aReaderOpensEarlierVersionsAndRefusesALaterOne() {
    var table = new MemoryTable();
    for (int version = 1; version <= 3; version++) {
      table.put(Item.at(new ItemKind("thing#", "thing", version).key(version)));
    }
    var kind = new ItemKind("thing#", "thing", 2);
    assertThat(table.getAll(List.of(kind.key(1), kind.key(2)))).hasSize(2);
    assertThatThrownBy(() -> table.get(kind.key(3))).hasMessageContaining("format 3");
    assertThatThrownBy(() -> table.query(kind.partition(3))).hasMessageContaining("format 3");
  }
}
