package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.ColorScheme;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.time.Duration;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class TeamViewsTest extends BrowserTest {
  @Test
  void aChangeIsShownWithItsAuthorAndCanBeTakenBack() throws IOException {
    service.withKey("write").link(URL, "code", "poster");
    service.clock.advance(Duration.ofHours(1));
    app.api("PATCH", "/links/poster", "url", URL + 2).expect(200);
    signIn(Service.ADMIN_KEY);
    assertThat(page.locator(".owner")).hasText("Owner: write");
    button("Delete poster").click();
    button("Delete link").click();
    button("Undo").click();
    page.locator("a.name").click();
    assertThat(page.locator(".history")).containsText("Target: " + URL + " → " + URL + 2);
    new ViewCheck(page, 390, ColorScheme.DARK).check("history", ".history");
    page.locator(".history li").last().getByText("Restore").click();
    button("Restore").click();
    assertThat(page.locator("a.target")).hasText(URL);
  }

  @Test
  void aRetakenCodesEarlierLinkShowsAsSuchAndCanOnlyBeErased() throws IOException {
    app.link("https://example.com/first", "code", "poster");
    app.api("DELETE", "/links/poster").expect(204);
    service.clock.advance(Duration.ofHours(1));
    app.link(URL, "code", "poster");
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/links/poster");
    Locator history = page.locator(".history");
    assertThat(history)
        .containsText(Pattern.compile("Created.*An earlier link.*Deleted.*example.com/first"));
    assertThat(history).not().containsText("→");
    assertThat(history.locator("button")).hasText(new String[] {"Erase"});
    new ViewCheck(page, 390, ColorScheme.LIGHT).check("earlier-link", ".history");

    history.locator("button").click();
    button("Erase for good").click();
    assertThat(history.locator("li")).hasCount(1);
    app.visit("poster").expect(302);
  }

  @Test
  void aDeletedLinkIsFoundAndRestored() {
    app.api("DELETE", "/links/" + app.link(URL, "code", "poster")).expect(204);
    signIn(Service.ADMIN_KEY);
    page.getByLabel("Filter by status").selectOption("deleted");
    button("Restore poster").click();
    assertThat(page.locator(".badge.active")).isVisible();
    app.visit("poster").expect(302);
  }

  @Test
  void revokingAKeyHandsItsLinksOverAndABlockOffersToDisableThem() throws IOException {
    service.withKey("write").link("https://bad.example/", "code", "poster");
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/keys");
    button("Revoke write").click();
    page.getByLabel("Hand its links to").selectOption("admin");
    button("Revoke key").click();
    new ViewCheck(page, 390, ColorScheme.LIGHT).check("revoked-keys", "text=Revoked keys");
    page.navigate(address + "/console#/blocks");
    field("Host").fill("bad.example");
    button("Block").click();
    button("Disable links").click();
    new ViewCheck(page, 390, ColorScheme.LIGHT).check("blocks", "text=Disabled 1 link.");
    Assertions.assertThat(app.api("GET", "/links/poster").body())
        .contains("\"owner\":\"admin\"", "\"status\":\"disabled\"");
  }
}
