package dev.linklet.platform.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class SealTest {
  private final Seal seal = new Seal("secret", "log");

  @Property(seed = "1", tries = 200)
  void whatIsSealedOpensWithTheSameSecretAndUseOnly(
      @ForAll @CharRange(from = ' ', to = '\ud7ff') @StringLength(min = 1, max = 300) String text) {
    String sealed = seal.close(text);
    assertThat(sealed).matches("[\\w-]+");
    assertThat(seal.open(sealed)).hasValue(text);
    assertThat(new Seal("other", "log").open(sealed)).isEmpty();
    assertThat(new Seal("secret", "cursor").open(sealed)).isEmpty();
  }

  @Test
  void nothingElseOpens() {
    assertThat(IntStream.range(0, 200).mapToObj("A"::repeat))
        .allMatch(text -> seal.open(text).isEmpty());
    assertThat(seal.open("not base64!")).isEmpty();
  }
}
