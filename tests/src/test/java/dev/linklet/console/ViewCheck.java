package dev.linklet.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotCaret;
import dev.linklet.local.server.Checkout;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks views at one width and in one colour scheme, and leaves a screenshot of each. */
record ViewCheck(Page page, int width, ColorScheme scheme) {
  private static final String VIOLATIONS =
      "async () => (await axe.run({preload: false})).violations.map(rule => rule.id + ' ' +"
          + " rule.nodes[0].html)";

  ViewCheck {
    page.setViewportSize(width, 800);
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
  }

  void check(String view, String ready) throws IOException {
    page.waitForSelector(ready);
    page.waitForFunction(
        """
        () => !(document.querySelector('dialog') ?? document).querySelector('[aria-busy=true]')
          && !document.getAnimations().length\
        """);
    Path file =
        Checkout.resolve(
            "tests/target/screenshots/%s-%s-%s.png"
                .formatted(view, width, Values.spelling(scheme)));
    page.screenshot(
        new Page.ScreenshotOptions()
            .setFullPage(page.locator("dialog[open]").count() == 0)
            .setCaret(ScreenshotCaret.INITIAL)
            .setPath(file));
    assertThat(page.evaluate("document.documentElement.scrollWidth"))
        .as("%s's width", view)
        .isEqualTo(width);
    page.evaluate(Files.readString(Checkout.resolve("node_modules/axe-core/axe.min.js")) + ";0");
    assertThat((List<?>) page.evaluate(VIOLATIONS)).as(view).isEmpty();
  }
}
