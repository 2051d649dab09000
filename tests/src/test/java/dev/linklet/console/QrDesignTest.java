package dev.linklet.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.QrCodes;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import java.math.BigInteger;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QrDesignTest extends BrowserTest {
  /** The usual address has a port that differs from run to run, and so would the sample. */
  @Override
  Stream<String> settings() {
    return Stream.of("BASE_URL=" + Service.BASE_URL);
  }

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
      String code = "c" + new BigInteger(16 + random.nextInt(300), random).toString(36);
      app.link(URL, "code", code);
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
      String meant = Service.BASE_URL + "/" + code + (track ? "?lk=qr" : "");
      assertThat(QrCodes.decode(Base64.getDecoder().decode(png.body()))).isEqualTo(meant);
      page.setContent(app.api("GET", path).expect(200).body());
      assertThat(QrCodes.decode(page.locator("svg").screenshot())).as(path).isEqualTo(meant);
    }
    assertThat(drawn).isGreaterThan(25);
  }

  @Test
  void aBrowserDrawsAnSvgWithThePixelsOfThePngThatWasReadBack() throws Exception {
    app.link(URL, "code", "poster");
    for (int size : List.of(97, 150, 333)) {
      String path = "/links/poster/qr?size=" + size;
      byte[] png = Base64.getDecoder().decode(app.api("GET", path + "&format=png").body());
      page.setContent(app.api("GET", path).expect(200).body());

      assertThat(QrCodes.pixels(page.locator("svg").screenshot())).isEqualTo(QrCodes.pixels(png));
    }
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
