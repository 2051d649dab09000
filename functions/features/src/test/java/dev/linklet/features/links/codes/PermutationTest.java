package dev.linklet.features.links.codes;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class PermutationTest {
  @Property(seed = "1", tries = 60)
  void isABijection(
      @ForAll @IntRange(min = 1, max = 4000) int size,
      @ForAll @AlphaChars @StringLength(min = 1, max = 43) String key) {
    var permutation = new Permutation(BigInteger.valueOf(size), key);
    int[] sorted =
        IntStream.range(0, size)
            .map(n -> permutation.apply(BigInteger.valueOf(n)).intValueExact())
            .sorted()
            .toArray();
    assertThat(sorted).isEqualTo(IntStream.range(0, size).toArray());
  }

  @Property(seed = "2")
  void spreadsNeighboursOverSpacesOfAnySize(@ForAll @IntRange(min = 3, max = 16) int length) {
    BigInteger size = BigInteger.valueOf(62).pow(length);
    var permutation = new Permutation(size, "key");
    List<BigInteger> shuffled =
        IntStream.range(0, 500).mapToObj(n -> permutation.apply(BigInteger.valueOf(n))).toList();
    assertThat(shuffled)
        .doesNotHaveDuplicates()
        .allMatch(n -> n.signum() >= 0 && n.compareTo(size) < 0);
    assertThat(shuffled)
        .filteredOn(n -> n.compareTo(size.shiftRight(1)) > 0)
        .hasSizeBetween(200, 300);
  }
}
