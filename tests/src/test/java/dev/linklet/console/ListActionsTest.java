package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The list can take back what it did, and keeps its search. */
class ListActionsTest extends BrowserTest {
  @Test
  void aFilteredListIsAsItWasAfterAnUndoAndAfterALinksPage() {
    for (String code : List.of("a", "b", "c")) {
      app.link(target, "code", code, "title", code, "tags", List.of("promo"));
      service.clock.advance(Duration.ofSeconds(1));
    }
    app.link(target, "title", "other");
    signIn(Service.ADMIN_KEY);
    field("Filter by tag").fill("promo");
    Locator titles = page.locator(".links .title");
    assertThat(titles).hasCount(3);
    button("Delete b").click();
    button("Delete link").click();
    button("Undo").click();
    assertThat(titles).hasText(new String[] {"c", "b", "a"});

    page.locator(".links .name").first().click();
    page.getByText("← All links").click();
    assertThat(field("Filter by tag")).hasValue("promo");
    assertThat(titles).hasText(new String[] {"c", "b", "a"});
  }

  @Test
  void linksAreDisabledEnabledDeletedAndRestoredInBulk() {
    app.link(target, "code", "a");
    app.link(target, "code", "b", "disabled", true);
    signIn(Service.ADMIN_KEY);
    change("Disable", "1 link", "Disabled 1 link. 1 link needed no change.");
    change("Enable", "2 links", "Enabled 2 links.");
    app.visit("b").expect(302);
    change("Delete", "2 links", "Deleted 2 links.");
    field("Filter by status").selectOption("deleted");
    change("Restore", "2 links", "Restored 2 links.");
    assertThat(app.listed("status=active")).containsExactlyInAnyOrder("a", "b");
  }

  @ParameterizedTest
  @CsvSource({"Disable,Disabled", "Delete,Deleted"})
  void anUndoPutsBackOnlyTheLinksThatHaveNotChangedSince(String verb, String done) {
    Stream.of("a", "b").forEach(code -> app.link(target, "code", code));
    signIn(Service.ADMIN_KEY);
    change(verb, "2 links", done + " 2 links.");
    app.api("POST", "/links/b/restore");
    app.api("PATCH", "/links/b", "title", "Theirs", "disabled", true).expect(200);
    button("Undo").click();
    button("Put back 2 links").click();
    assertThat(page.locator("main"))
        .containsText("Put back 1 link.1 link failed:/b It has been changed again");
    app.visit("a").expect(302);
    app.visit("b").expect(410);
  }

  @Test
  void theExportIsTheCommandLinesAndTheManualIsAStepAway() throws IOException {
    app.links(
        25,
        n ->
            Map.of(
                "url",
                target + n,
                "title",
                "=A, \"b\"",
                "tags",
                List.of("x", "y"),
                "rules",
                List.of(Map.of("percent", 5, "url", URL))));
    app.link(target);
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/?tag=x");
    assertThat(field("Filter by tag")).hasValue("x");
    button("Export").click();
    assertThat(Files.readString(page.waitForDownload(button("Download")::click).path()).lines())
        .containsExactlyElementsOf(
            Cli.run(
                    Map.of("LINKLET_URL", address, "LINKLET_API_KEY", Service.ADMIN_KEY),
                    "export",
                    "--format",
                    "csv",
                    "--tag",
                    "x")
                .expect(0)
                .out()
                .lines()
                .toList());
    assertThat(page.locator(".toast")).hasText("Saved 25 links.");

    Page manual = page.waitForPopup(page.getByText("Manual")::click);
    manual
        .getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName("Links and visits"))
        .click();
    new ViewCheck(manual, 390, ColorScheme.LIGHT).check("manual", "#rules");
  }

  private void change(String verb, String links, String report) {
    page.locator(".card[aria-busy=false] .links li").first().waitFor();
    field("Select shown").check();
    button(verb + " selected").click();
    button(verb + " " + links).click();
    assertThat(page.getByText(report)).isVisible();
  }
}
