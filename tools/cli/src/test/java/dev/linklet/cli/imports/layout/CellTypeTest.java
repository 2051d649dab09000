package dev.linklet.cli.imports.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.cli.sheet.Dates;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;

class CellTypeTest {
  @Test
  void aCellMayHoldJson() {
    var dates = new Dates(null, ZoneOffset.UTC);
    assertThat(CellType.JSON.read("rules", "[{\"percent\": 5}]", dates).at("/0/percent").asInt())
        .isEqualTo(5);
    assertThatThrownBy(() -> CellType.JSON.read("rules", "[{", dates))
        .hasMessageStartingWith("rules must be JSON");
  }
}
