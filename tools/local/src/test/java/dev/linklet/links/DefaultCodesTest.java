package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.ServiceTest;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DefaultCodesTest extends ServiceTest {
  @Test
  void aPersonalLinksCodeIsAsLongAsASecretOnes() {
    assertThat(app.link(URL, "externalId", "ada")).hasSize(12);
    assertThat(app.link(URL, "externalId", "bo", "codeLength", 7)).hasSize(7);
    assertThat(app.link(URL)).hasSize(6);
  }

  @Test
  void anOlderCopyOfTheTableDoesNotGiveOutTheSameCodesAgain() throws Exception {
    app.link(URL);
    var yesterday = service.items();
    String ada = service.instance().link(URL + "/ada");

    restartWith();
    yesterday.forEach(service::store);
    assertThat(app.link(URL + "/bo")).isNotEqualTo(ada);
  }

  @ParameterizedTest
  @ValueSource(strings = {"random", "counter", "hash"})
  void noGeneratedCodeHoldsARudeWord(String strategy) throws Exception {
    // About one in twenty of these codes would.
    restartWith("CODE_STRATEGY=" + strategy, "CODE_ALPHABET=CoK_c", "CODE_LENGTH=16");
    assertThat(app.links(200, n -> Map.of("url", URL + n)))
        .noneMatch(code -> code.toLowerCase(Locale.ROOT).contains("cock"));
  }
}
