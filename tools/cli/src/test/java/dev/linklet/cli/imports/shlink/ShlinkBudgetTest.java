package dev.linklet.cli.imports.shlink;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ShlinkBudgetTest {
  private Instant now = Instant.EPOCH;
  private final ShlinkBudget budget = new ShlinkBudget(() -> now, 128 << 20);

  @Test
  void aListThatAlwaysHasOneMorePageEnds() throws IOException {
    for (int page = 0; page < 5000; page++) {
      budget.spend(1, 2);
    }
    assertThatThrownBy(() -> budget.spend(1, 2)).hasMessageContaining("5000 pages");
  }

  @Test
  void aListMayTakeAQuarterOfTheHeap() throws IOException {
    budget.spend(32 << 20, 2);
    assertThatThrownBy(() -> budget.spend(1, 2)).hasMessageContaining("32 MB");
  }

  @Test
  void aListMayTakeAnHour() {
    now = now.plusSeconds(3601);
    assertThatThrownBy(() -> budget.spend(1, 2)).hasMessageContaining("60 minutes");
  }
}
