package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.linklet.local.server.Checkout;
import dev.linklet.rig.Service;
import dev.linklet.rig.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shlink's own web client, on a page of another origin. */
class ShlinkWebClientTest extends BrowserTest {
  @TempDir static Path folder;

  @BeforeAll
  static void bundle() throws Exception {
    Shell.run(
            Map.of(),
            Checkout.resolve("node_modules/.bin/rolldown").toString(),
            Checkout.resolve("tests/src/test/resources/shlink/web-client.mjs").toString(),
            "--format=iife",
            "--minify",
            "--file=" + folder.resolve("client.js"))
        .expectSuccess();
  }

  @BeforeEach
  void openWith45Links() {
    app.links(44, n -> Map.of("url", target, "code", "c" + (10 + n), "tags", List.of("spring")));
    service.clock.advance(Duration.ofSeconds(1));
    app.link(target, "code", "newest");
    Stream.of("c20", "c20", "c20", "c30")
        .forEach(code -> app.visit(code, "referer", "https://news.example/"));
    service.countClicks();
    service.clock.advance(Duration.ofSeconds(1));
    page.clock().setFixedTime(service.clock.millis());
    // It asks for live updates, and does without them.
    expectedErrors.add("status of 501");
    openClient();
  }

  private void openClient() {
    page.navigate(target);
    page.evaluate(
        "server => window.shlink = server",
        Map.of("baseUrl", address, "apiKey", Service.ADMIN_KEY));
    page.addScriptTag(new Page.AddScriptTagOptions().setPath(folder.resolve("client.js")));
  }

  @Test
  void itsOverviewAndListCountSortAndExportEveryLink() throws Exception {
    assertThat(link("Visits 4")).isVisible();
    assertThat(link("Short URLs 45")).isVisible();
    assertThat(link("Tags 1")).isVisible();

    link("List short URLs").click();
    button("Export (45)").waitFor();
    assertThat(rows().first()).containsText("/newest");
    Download export = page.waitForDownload(() -> button("Export (45)").click());
    assertThat(Files.readAllLines(export.path())).hasSize(1 + 45).doesNotHaveDuplicates();

    // The client shows whichever answer comes last.
    page.waitForResponse(
        response -> response.url().contains("orderBy=visits"),
        () -> named(AriaRole.COLUMNHEADER, "Visits").click());
    named(AriaRole.COLUMNHEADER, "Visits").click();
    assertThat(rows().first()).containsText("/c20");
    assertThat(rows().nth(1)).containsText("/c30");

    rows().first().locator("a[href$=visits]").click();
    assertThat(button("Export (3)")).isVisible();
    named(AriaRole.MENUITEM, "List").click();
    assertThat(rows().filter(new Locator.FilterOptions().setHasText("news.example"))).hasCount(3);
  }

  @Test
  void itMakesAndEditsALinkAndRenamesATag() {
    named(AriaRole.TEXTBOX, "URL to be shortened").fill(target);
    named(AriaRole.TEXTBOX, "Custom slug").fill("made");
    button("Save").click();
    link("List short URLs").click();
    assertThat(button("Export (46)")).isVisible();
    assertThat(rows().first()).containsText("/made");

    rows().first().getByRole(AriaRole.BUTTON).last().click();
    named(AriaRole.MENUITEM, "Edit short URL").click();
    named(AriaRole.TEXTBOX, "Title").fill("Edited");
    button("Save").click();
    assertThat(page.getByText("Short URL properly edited.")).isVisible();
    assertThat(app.api("GET", "/links/made").text("title")).isEqualTo("Edited");

    link("Manage tags").click();
    assertThat(named(AriaRole.ROW, "spring 44 4 Options")).isVisible();
    button("Options").click();
    page.getByRole(AriaRole.MENUITEM).getByText("Edit").click();
    page.getByPlaceholder("Tag").fill("autumn");
    page.waitForResponse(
        response -> response.request().method().equals("PUT"), () -> button("Save").click());
    assertThat(app.listed("tag=autumn")).hasSize(44);
    openClient();
    link("Manage tags").click();
    assertThat(named(AriaRole.ROW, "autumn 44 4 Options")).isVisible();
  }

  private Locator rows() {
    return page.locator("tbody tr");
  }

  private Locator link(String name) {
    return named(AriaRole.LINK, name);
  }
}
