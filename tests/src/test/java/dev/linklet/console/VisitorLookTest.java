package dev.linklet.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the visitors' pages against axe and the screen's width. */
class VisitorLookTest extends BrowserTest {
  @ParameterizedTest
  @CsvSource({"1280,LIGHT,en", "1280,DARK,de", "390,LIGHT,ja", "390,DARK,de", "320,LIGHT,fr"})
  void everyPageIsAccessibleAndFits(int width, ColorScheme scheme, String language)
      throws Exception {
    restartWith("BRAND_NAME=Example Shop", "SUPPORT_URL=" + target);
    app.link(target, "code", "button", "confirm", true);
    app.link(target, "code", "password", "passwordHash", SESAME_HASH);
    app.link(target, "code", "scheduled", "startsAt", "2030-06-07T00:00:00Z");
    app.link(target, "code", "expired", "ttl", "1h");
    app.link(target, "code", "disabled", "disabled", true);
    app.visit(app.link(target, "code", "used", "type", "once")).expect(302);
    service.clock.advance(Duration.ofHours(2));
    askFor(language);

    var look = new ViewCheck(page, width, scheme);
    for (String state :
        List.of("button", "password", "scheduled", "expired", "disabled", "used", "unknown")) {
      page.navigate(address + "/" + state);
      look.check("visitor-" + state + "-" + language, "html[lang=" + language + "] h1");
    }
    IntStream.of(404, 410).forEach(this::expectFailedRequests);
  }

  @Test
  void theButtonIsLargeAndInViewOnASmallPhoneAfterOneRequest() throws Exception {
    restartWith("BRAND_NAME=Example Shop", "SUPPORT_URL=" + target);
    app.link(target, "code", "button", "type", "once", "confirm", true);
    List<String> requests = new ArrayList<>();
    page.onRequest(request -> requests.add(request.url()));
    var look = new ViewCheck(page, 320, ColorScheme.DARK);
    page.setViewportSize(320, 454);
    for (String language : List.of("en", "es", "fr", "de", "pt", "ja", "zh")) {
      askFor(language);
      requests.clear();
      page.navigate(address + "/button");
      look.check("button-" + language, "html[lang=" + language + "] button");
      BoundingBox box = page.locator("button").boundingBox();
      assertThat(box.height).as(language).isGreaterThanOrEqualTo(56);
      assertThat(box.width).as(language).isGreaterThan(240);
      assertThat(box.y + box.height).as(language).isLessThan(454);
      assertThat(requests).containsExactly(address + "/button");
    }
  }

  private void askFor(String language) {
    page.route(
        _url -> true,
        route -> {
          var headers = new HashMap<>(route.request().headers());
          headers.put("accept-language", language);
          route.resume(new Route.ResumeOptions().setHeaders(headers));
        });
  }
}
