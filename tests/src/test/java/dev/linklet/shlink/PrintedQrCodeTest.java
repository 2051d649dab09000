package dev.linklet.shlink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.QrCodes;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrintedQrCodeTest extends ServiceTest {
  @Test
  void anOpenLinkHasAQrCodeThatCountsAsNoClick() throws Exception {
    app.link(URL, "code", "docs/menu");

    for (String query : List.of("", "?size=1&format=gif&margin=x", "?size=99999999999")) {
      Reply image = app.visit("docs/menu/qr-code" + query).expect(200);
      assertThat(QrCodes.decode(Base64.getDecoder().decode(image.body())))
          .isEqualTo(Service.BASE_URL + "/docs/menu");
    }
    assertThat(app.visit("docs/menu/qr-code?format=svg&size=500").body())
        .contains("<svg", "width=\"500\"");
    assertThat(service.log.toString()).doesNotContain("\"visit\"");
  }

  @Test
  void aLinkAtThatPathWinsAndOtherLinksHaveNone() {
    app.link(URL, "code", "a");
    app.link(URL + "/own", "code", "a/qr-code");
    app.link(URL, "code", "secret", "type", "once");
    app.link(URL, "code", "off", "disabled", true);
    app.link(URL, "code", "ended", "ttl", 1, "expiredUrl", URL + "/late");
    service.clock.advance(Duration.ofMinutes(1));

    assertThat(app.visit("a/qr-code").location()).isEqualTo(URL + "/own");
    Stream.of("secret", "off", "ended", "none")
        .forEach(code -> app.visit(code + "/qr-code").expect(404));
    app.visit("secret").expect(302);
  }
}
