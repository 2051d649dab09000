package dev.linklet.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotCaret;
import dev.linklet.local.server.Checkout;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import dev.linklet.text.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds every view against axe and the screen's width, and leaves a screenshot of each in
 * tests/target/screenshots.
 */
class LookTest extends BrowserTest {
  private static final String SERIOUS_VIOLATIONS =
      """
      async () => (await axe.run({preload: false})).violations.filter(rule => ['serious', 'critical'].includes(rule.impact))
        .flatMap(rule => rule.nodes.map(node => rule.id + ' ' + node.html + ' ' + node.failureSummary))\
      """;

  private String variant;

  @ParameterizedTest
  @CsvSource({"1280,LIGHT", "1280,DARK", "390,LIGHT", "390,DARK"})
  void everyViewIsAccessibleAndFits(int width, ColorScheme scheme) throws IOException {
    variant = width + "-" + Values.spelling(scheme);
    page.setViewportSize(width, 800);
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
    addTraffic();

    check("sign-in", "/console", "[name=key]");
    signIn(Service.ADMIN_KEY);
    field("Long URL").fill("https://example.com/events/summer-party?utm_source=sms");
    page.keyboard().press("Enter");
    check("home", null, ".qr img");
    page.getByText("More options").click();
    button("Shorten").click();
    check("options", null, "[aria-invalid=true]");
    button("Edit spring").click();
    check("edit", null, "dialog");
    page.keyboard().press("Escape");
    button("Delete spring").click();
    check("delete", null, "dialog");
    page.keyboard().press("Escape");
    page.navigate(address + "/console#/?owner=admin");
    button("Select all that match").click();
    check("selection", null, ".selection .row");
    button("Renew selected").click();
    check("bulk-form", null, "dialog");
    button("Continue").click();
    page.getByText("New expiry").waitFor();
    check("bulk-count", null, "dialog");
    check("link", "/console#/links/spring", ".bars");
    check("deleted", "/console#/links/spring?id=another", "text=This link was deleted");
    check("report", "/console#/report", "table");
    check("keys", "/console#/keys", ".key");
    page.evaluate("sessionStorage.clear()");
    button("Create key").click();
    check("sign-in-again", null, "dialog");
    check("button", "/invoice", "button");
    check("password", "/board", "[type=password]");
    check("expired", "/winter", "h1");
    check("not-found", "/nothing", "h1");
    IntStream.of(400, 404, 410).forEach(this::expectFailedRequests);
  }

  private void addTraffic() {
    service.clock.advance(Duration.ofDays(-20));
    app.link("https://example.com/winter", "code", "winter", "ttl", "1d");
    app.link(
        "https://shop.example.com/sale/spring?utm_source=newsletter&utm_medium=email&utm_campaign=spring",
        "code",
        "spring",
        "title",
        "Spring sale",
        "campaign",
        "spring-mail",
        "externalId",
        "order-42",
        "tags",
        List.of("promo"));
    var random = new Random(4);
    List<String> referrers = List.of("", "", "https://mail.example/", "https://news.example/");
    for (int day = 0; day < 20; day++) {
      service.clock.advance(Duration.ofDays(1));
      for (int n = 5 + random.nextInt(30); n > 0; n--) {
        app.visit(
            "spring",
            "referer",
            referrers.get(random.nextInt(4)),
            "user-agent",
            random.nextInt(3) > 0
                ? Instance.BROWSER
                : "Mozilla/5.0 (Windows NT 10.0; rv:150.0) Gecko/20100101 Firefox/150.0");
      }
    }
    app.link(
        "https://files.example.com/invoice.pdf",
        "code",
        "invoice",
        "type",
        "once",
        "confirm",
        true);
    app.link(
        "https://example.com/board",
        "code",
        "board",
        "type",
        "permanent",
        "password",
        "p",
        "maxVisits",
        12);
    service.withKey("write");
    service.countClicks();
    service.clock.advance(Duration.ofSeconds(1));
  }

  private void check(String view, String path, String ready) throws IOException {
    if (path != null) {
      page.navigate(address + path);
    }
    page.locator(ready).first().waitFor();
    page.waitForFunction(
        "() => !(document.querySelector('dialog') ?? document).querySelector('[aria-busy=true]') &&"
            + " document.getAnimations().length === 0");
    page.screenshot(
        new Page.ScreenshotOptions()
            .setFullPage(!ready.equals("dialog"))
            .setCaret(ScreenshotCaret.INITIAL)
            .setPath(
                Checkout.resolve("tests/target/screenshots/" + view + "-" + variant + ".png")));
    assertThat(page.evaluate("document.documentElement.scrollWidth - innerWidth"))
        .as("%s overflows by", view)
        .isEqualTo(0);
    page.evaluate(Files.readString(Checkout.resolve("node_modules/axe-core/axe.min.js")) + ";0");
    assertThat((List<?>) page.evaluate(SERIOUS_VIOLATIONS)).as(view).isEmpty();
  }
}
