package dev.linklet.contract.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.core.link.Serial;
import java.util.HashSet;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CountedRangesTest {
  @Property(seed = "3", tries = 200)
  void takesEachVisitOnce(@ForAll List<@IntRange(max = 60) Integer> visits) {
    var seen = new HashSet<Integer>();
    var counted = new CountedRanges();
    for (int visit : visits) {

      assertThat(counted.add(new Serial("w" + visit % 2, visit / 2))).isEqualTo(seen.add(visit));
    }
  }

  @Test
  void aWritersVisitsFoldIntoOneRangeInAnyOrder() {
    var counted = new CountedRanges();
    LongStream.of(3, 1, 5, 2, 4).forEach(number -> counted.add(new Serial("w", number)));
    assertThat(counted).hasToString("{w={1=5}}");
  }
}
