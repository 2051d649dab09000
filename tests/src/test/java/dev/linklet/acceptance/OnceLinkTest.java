package dev.linklet.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.item.VisitStore;
import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OnceLinkTest extends ServiceTest {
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
  @CsvSource({
    "HEAD,accept,*/*",
    "GET,sec-purpose,prefetch",
    "GET,purpose,prefetch",
    "GET,user-agent,WhatsApp/2.24 A",
    "GET,user-agent,AcmeLinkScanner/3"
  })
  void lookingAheadNeitherSpendsTheLinkNorShowsTheTarget(
      String method, String header, String value) {
    String code = app.link(URL, "type", "once");
    Reply page = app.send(method, "/" + code, null, header, value).expect(200);
    assertThat(page.toString()).doesNotContain(URL);
    assertThat(app.visit(code).location()).isEqualTo(URL);
  }

  @Test
  void confirmShowsEverybodyAButtonThatSpendsTheLink() {
    String code = app.link(URL, "type", "once", "confirm", true);
    assertThat(app.visit(code, "user-agent", Instance.BROWSER).expect(200).body())
        .contains("<form method=\"post\">")
        .doesNotContain("<script", URL);
    assertThat(app.send("POST", "/" + code, null).expect(303).location()).isEqualTo(URL);
    app.send("POST", "/" + code, null).expect(410);
  }

  @Test
  void readingThroughTheApiSpendsNothing() {
    String code = app.link(URL, "type", "once");
    assertThat(code).hasSize(12);
    assertThat(app.api("GET", "/links/" + code).text("status")).isEqualTo("active");
    app.visit(code).expect(302);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOSE_REPLY", "APPLY_THEN_500", "APPLY_LATE"})
  void aLostReplyBurnsNoVisit(Fault fault) {
    String code = app.link(URL, "maxVisits", 2);
    service.dynamo.failOnce(DynamoProxy.Call::isWrite, fault);
    assertThat(Stream.generate(() -> app.visit(code).status()).limit(3))
        .containsExactly(302, 302, 410);
  }

  @Test
  void receiptsDoNotPileUp() {
    String code = app.link(URL, "maxVisits", 1000);
    for (int i = 0; i < 300; i++) {
      app.visit(code).expect(302);
    }
    VisitStore links = new VisitStore(service.dependencies().table());
    assertThat(links.read(LinkAddress.ofKey(code)).receipts()).hasSize(257);
    service.clock.advance(Duration.ofMinutes(1));
    for (int i = 0; i < 7; i++) {
      app.visit(code).expect(302);
    }
    assertThat(links.read(LinkAddress.ofKey(code)).receipts()).hasSize(7);
  }

  @Test
  void theLogNeverHoldsALimitedLinksTarget() {
    app.visit(app.link(URL, "type", "once")).expect(302);
    assertThat(service.log)
        .filteredOn(line -> line.contains("\"event\""))
        .hasSize(2)
        .noneMatch(line -> line.contains("example.com"));
  }
}
