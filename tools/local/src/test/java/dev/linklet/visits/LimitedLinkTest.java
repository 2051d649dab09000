package dev.linklet.visits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.item.VisitStore;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitedLinkTest extends ServiceTest {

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
