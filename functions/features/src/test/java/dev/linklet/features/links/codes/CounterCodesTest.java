package dev.linklet.features.links.codes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.core.code.CodeFormat;
import dev.linklet.platform.table.MemoryTable;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CounterCodesTest {
  private final CodeCounter counter = new CodeCounter(new MemoryTable());

  @Test
  void twoInstancesUseEveryCodeOnceAndThenRunOut() {
    List<CounterCodes> instances = List.of(codes(2), codes(2));
    assertThat(IntStream.range(0, 100).mapToObj(i -> instances.get(i % 2).next().orElseThrow()))
        .doesNotHaveDuplicates()
        .allMatch(body -> body.matches("\\d\\d"));
    assertThat(instances).allSatisfy(codes -> assertThat(codes.next()).isEmpty());
  }

  @ParameterizedTest
  @CsvSource({"2,1,1", "5,10,10", "5,11,20", "9,1,100"})
  void aLargerSpaceIsLeasedInLargerBlocks(int length, int used, long ids) {
    CounterCodes codes = codes(length);
    for (int i = 0; i < used; i++) {
      assertThat(codes.next()).isPresent();
    }
    assertThat(counter.lease(":0123456789:" + length + ":", 1).first()).isEqualTo(ids);
  }

  private CounterCodes codes(int length) {
    return new CounterCodes(
        new CodeFormat(CodeFormat.Strategy.COUNTER, "0123456789", length, 12, "", "", 3), counter);
  }
}
