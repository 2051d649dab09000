package dev.linklet.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotCaret;
import dev.linklet.local.server.Checkout;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** Holds views against axe and the screen's width, and leaves a screenshot of each. */
record ViewCheck(Page page, List<Integer> widths, List<ColorScheme> schemes) {
  private static final String VIOLATIONS =
      "async runOnly => (await axe.run({preload: false, resultTypes: ['violations'], runOnly:"
          + " runOnly ?? undefined})).violations.map(rule => rule.id + ' ' + rule.nodes[0].html)";

  ViewCheck {
    page.setViewportSize(widths.get(0), 800);
  }

  ViewCheck(Page page, int width, ColorScheme scheme) {
    this(page, List.of(width), List.of(scheme));
  }

  /** On a desktop and a phone, light and dark. */
  ViewCheck(Page page) {
    this(page, List.of(1280, 390), List.of(ColorScheme.LIGHT, ColorScheme.DARK));
  }

  void check(String view, String ready) throws IOException {
    page.waitForSelector(ready);
    if (page.evaluate("typeof axe").equals("undefined")) {
      page.evaluate(Files.readString(Checkout.resolve("node_modules/axe-core/axe.min.js")) + ";0");
    }
    for (int width : widths) {
      if (page.viewportSize().width != width) {
        page.setViewportSize(width, 800);
      }
      for (ColorScheme scheme : schemes) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
        String name = "%s-%s-%s".formatted(view, width, Values.spelling(scheme));
        screenshot(name);
        assertThat(page.evaluate("document.documentElement.scrollWidth")).as(name).isEqualTo(width);
        // A further scheme changes only the colours.
        assertThat(
                (List<?>)
                    page.evaluate(
                        VIOLATIONS,
                        scheme == schemes.get(0)
                            ? null
                            : List.of("color-contrast", "link-in-text-block")))
            .as(name)
            .isEmpty();
      }
    }
  }

  private void screenshot(String name) {
    page.waitForFunction(
        """
        () => !(document.querySelector('dialog') ?? document).querySelector('[aria-busy=true]')
          && !document.getAnimations().length\
        """);
    page.screenshot(
        new Page.ScreenshotOptions()
            .setFullPage(page.locator("dialog[open]").count() == 0)
            .setCaret(ScreenshotCaret.INITIAL)
            .setPath(Checkout.resolve("tests/target/screenshots/" + name + ".png")));
  }
}
