package dev.linklet.cost;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.bench.cost.Cost;
import dev.linklet.bench.cost.Workloads;
import dev.linklet.rig.Servers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Holds the counts that {@code scripts/bench cost} prints, at small sizes. */
class CostTest {
  private final Workloads work = new Workloads(Servers.DYNALITE.endpoint());

  @AfterEach
  void close() {
    work.close();
  }

  @Test
  void aFirstClickTakesOneWriteAndCostsLessThanTalliesDid() {
    Cost click = work.firstClick(100, /* inCampaign= */ true);
    assertThat(click.writeUnits())
        .as("with the campaign's total and the record of the batch")
        .isEqualTo(1.02);
    assertThat(click.calls()).isBetween(1.0, 1.05);
    assertThat(click.dollarsPerMillion()).isLessThan(2.48);
  }

  @Test
  void aCreateTakesOneCallAndLittleMore() {
    assertThat(work.create(200).calls()).isBetween(1.0, 1.2);
  }

  @Test
  void aListCostsLittleMoreForItsLinksClicks() {
    Workloads.Comparison list = work.list(50, 40);
    assertThat(list.after().bytes()).isBetween(list.before().bytes(), 1.6 * list.before().bytes());
    assertThat(list.after().readUnits()).isEqualTo(list.before().readUnits());
    assertThat(list.after().calls()).isEqualTo(list.before().calls());
  }

  @Test
  void aTotalStopsGrowing() {
    assertThat(work.total(100).bytes()).isLessThan(1.2 * work.total(10).bytes());
  }

  @Test
  void noItemGrowsWithACampaign() {
    assertThat(work.laterClick(600).writeUnits())
        .as("a KB each for the link, the campaign and the batch")
        .isEqualTo(3);
  }

  @Test
  void wrongKeysAndHealthChecksShareTheirReads() {
    assertThat(work.wrongKeysAndHealthChecks(500).calls()).isBetween(1.0, 100.0);
  }
}
