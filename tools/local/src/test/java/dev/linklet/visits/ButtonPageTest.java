package dev.linklet.visits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ButtonPageTest extends ServiceTest {
  @Test
  void aScannerThatPosesAsABrowserLeavesAOnceLinkToItsRecipient() {
    String code = app.link(URL, "type", "once");
    assertThat(app.visit(code, "user-agent", Instance.BROWSER).expect(200).toString())
        .contains("<form method=\"post\">")
        .doesNotContain(URL);
    assertThat(press(code).expect(303).location()).isEqualTo(URL);
    press(code).expect(410);
  }

  @ParameterizedTest
  @CsvSource({
    "curl/8.5.0,302",
    "python-requests/2.32,302",
    "'',302",
    "Acme Mail/7.1,200",
    "curl/8.5.0 AcmeBot,200"
  })
  void onlyToolsAndLibrariesSpendAVisitWithoutTheButton(String agent, int status) {
    app.visit(app.link(URL, "maxVisits", 3), "user-agent", agent).expect(status);
  }

  @Test
  void aDirectLinkRedirectsBrowsersButNoCrawler() {
    Reply link = app.create("url", URL, "type", "once", "direct", true).expect(201);
    assertThat(link.json().get("direct").asBoolean()).isTrue();
    app.visit(link.text("code"), "user-agent", "WhatsApp/2.24 A").expect(200);
    app.visit(link.text("code"), "user-agent", Instance.BROWSER).expect(302);
  }

  @Test
  void confirmWinsOverDirect() {
    app.visit(app.link(URL, "type", "once", "direct", true, "confirm", true)).expect(200);
  }

  @Test
  void anEditMakesALinkDirect() {
    String code = app.link(URL, "maxVisits", 2);
    app.api("PATCH", "/links/" + code, "direct", true).expect(200);
    app.visit(code, "user-agent", Instance.BROWSER).expect(302);
    app.api("PATCH", "/links/" + code, "direct", false).expect(200);
    app.visit(code, "user-agent", Instance.BROWSER).expect(200);
  }

  @Test
  void otherShortenersRoutesMakeDirectLinks() {
    Reply older = app.send("POST", "/s/createUrl", "type=once&url=" + URL).expect(201);
    Reply shlink =
        app.send("POST", "/rest/v3/short-urls", "maxVisits=1&longUrl=" + URL).expect(200);
    for (Reply made : List.of(older, shlink)) {
      app.visit(made.text("shortUrl").replaceFirst(".*/", ""), "user-agent", Instance.BROWSER)
          .expect(302);
    }
  }

  private Reply press(String code) {
    return app.as(null).send("POST", "/" + code, null, "user-agent", Instance.BROWSER);
  }
}
