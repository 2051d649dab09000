package dev.linklet.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.QrCodes;
import dev.linklet.rig.Reply;
import java.util.Base64;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QrDesignTest extends BrowserTest {
  @Test
  void everyCodeOfASampleScansFromItsPngAndFromItsSvgAsABrowserDrawsIt() throws Exception {
    var random = new Random(1);
    int drawn = 0;
    for (int n = 0; n < 60; n++) {
      app.api(
              "PATCH",
              "/workspaces/default",
              "logo",
              Base64.getEncoder().encodeToString(QrCodes.logo(random)))
          .expect(200);
      String code = app.link(URL, "codeLength", 4 + random.nextInt(60));
      boolean logo = random.nextBoolean();
      boolean track = random.nextBoolean();
      String path =
          "/links/%s/qr?color=%06x&background=%06x&errorCorrection=%s&logo=%s&track=%s&size=%s"
              .formatted(
                  code,
                  random.nextInt(1 << 24) & 0x9f9f9f,
                  random.nextInt(1 << 24) | 0x808080,
                  (logo ? "QHQH" : "LMQH").charAt(random.nextInt(4)),
                  logo,
                  track,
                  150 + random.nextInt(400));
      Reply png = app.api("GET", path + "&format=png");
      if (png.status() != 200) {
        assertThat(png.expect(400).text("detail")).contains("would not scan");
        continue;
      }
      drawn++;
      String meant = address + "/" + code + (track ? "?lk=qr" : "");
      assertThat(QrCodes.decode(Base64.getDecoder().decode(png.body()))).isEqualTo(meant);
      page.setContent(app.api("GET", path).expect(200).body());
      assertThat(QrCodes.decode(page.locator("svg").screenshot())).as(path).isEqualTo(meant);
    }
    assertThat(drawn).isGreaterThan(25);
  }

  @Test
  void whatWouldNotScanIsRefusedAndAnExpiryIsTold() {
    String path = "/links/" + app.link(URL, "ttl", "1d") + "/qr?";

    assertThat(
            Stream.of(
                    "color=ffff00",
                    "color=fff&background=000",
                    "color=red",
                    "logo=true",
                    "logo=true&errorCorrection=l")
                .map(query -> app.api("GET", path + query).expect(400).text("field")))
        .containsExactly("color", "color", "color", "logo", "errorCorrection");
    assertThat(
            app.api("PATCH", "/workspaces/default", "logo", "aGVsbG8=").expect(400).text("detail"))
        .contains("PNG");
    assertThat(app.api("GET", path + "color=%23123").expect(200).headers())
        .containsEntry("Linklet-Expires-At", "2030-06-02T12:00:00Z");
  }
}
