package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CodeChoiceTest extends ServiceTest {

  @Test
  void reuseFindsOnlyALiveLinkMadeWithReuseForTheSameType() {
    var codes =
        new ArrayList<>(
            List.of(
                app.link(URL),
                app.link(URL, "reuse", true, "type", "permanent"),
                app.link(URL, "reuse", true, "ttl", 60)));
    service.clock.advance(Duration.ofMinutes(1));
    codes.add(app.link(URL, "reuse", true));
    app.api("DELETE", "/links/" + codes.get(3)).expect(204);
    codes.add(app.link(URL, "reuse", true));
    assertThat(codes).doesNotHaveDuplicates();
  }

  @Test
  void changedCodeSettingsLeaveOldLinksWorking() {
    String old = app.link(URL);
    service.set("CODE_LENGTH=16", "CODE_ALPHABET=abc", "CODE_PREFIX=go-", "CODE_SUFFIX=_x");
    Instance changed = service.instance();
    assertThat(changed.link(URL)).matches("go-[abc]{16}_x");
    changed.visit(old).expect(302);
  }

  @Test
  void theHashStrategyGivesOneTargetAnyNumberOfLinks() throws Exception {
    restartWith("CODE_STRATEGY=hash");
    assertThat(Stream.generate(() -> app.link(URL)).limit(10)).doesNotHaveDuplicates();
  }

  @Test
  void codesAreCaseSensitive() {
    app.link(URL + 1, "code", "Sale");
    app.link(URL + 2, "code", "sale");
    assertThat(app.visit("Sale").location()).isEqualTo(URL + 1);
  }
}
