package dev.linklet.visits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.ServerTest;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OnceLinkTest extends ServerTest {
  @Test
  void twentySimultaneousVisitorsGetOneRedirect() {
    for (int i = 0; i < 50; i++) {
      String code = app.link(URL + i, "type", "once");
      assertThat(Parallel.statuses(Parallel.atOnce(20, n -> service.either(n).visit(code))))
          .isEqualTo(Map.of(302, 1L, 410, 19L));
    }
  }

  @Test
  void fiftySimultaneousVisitorsGetSevenOfSevenVisits() {
    String code = app.link(URL, "maxVisits", 7);
    assertThat(Parallel.statuses(Parallel.atOnce(50, n -> service.either(n).visit(code))))
        .isEqualTo(Map.of(302, 7L, 410, 43L));
    assertThat(app.api("GET", "/links/" + code).text("status")).isEqualTo("used");
  }

  @ParameterizedTest
  @EnumSource(names = {"LOSE_REPLY", "APPLY_THEN_500", "APPLY_LATE"})
  void aLostReplyBurnsNoVisit(Fault fault) {
    String code = app.link(URL, "maxVisits", 2);
    dynamo.failOnce(DynamoProxy.Call::isWrite, fault);
    assertThat(Stream.generate(() -> app.visit(code).status()).limit(3))
        .containsExactly(302, 302, 410);
  }
}
