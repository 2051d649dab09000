package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ColorScheme;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeysAndBlocksTest extends BrowserTest {
  @Test
  void aBlockCoversTheSubdomainsCountsTrulyAndCanBeTakenBack() {
    app.link("https://bad.example/", "code", "a");
    app.link("https://www.bad.example/", "code", "b");
    app.link("https://bad.example/", "code", "off", "disabled", true);
    open("blocks");
    field("Host").fill("bad.example");
    button("Block").click();
    assertThat(page.locator("dialog"))
        .containsText(Pattern.compile("Disable 2 links.*Disabled already: 1 link"));
    button("Disable links").click();
    assertThat(page.getByText("Disabled 2 links.")).isVisible();
    app.create("url", "https://www.bad.example/").expect(403);

    button("Undo").click();
    button("Put back 2 links").click();
    assertThat(page.getByText("No blocks")).isVisible();
    assertThat(app.listed("status=disabled")).containsExactly("off");
  }

  @Test
  void cancelStopsTheDisablingAndSaysHowFarItGot() {
    app.link("https://bad.example/");
    app.link("https://www.bad.example/", "code", "later");
    open("blocks");
    field("Host").fill("bad.example");
    button("Block").click();
    button("Disable links").waitFor();
    List<Route> held = new ArrayList<>();
    page.route("**/bulk", held::add);
    page.evaluate("addEventListener('close', () => { window.dialogClosed = true }, true)");
    button("Disable links").click();
    page.waitForCondition(() -> !held.isEmpty());
    page.evaluate("window.dialogClosed = false");
    button("Cancel").click();
    page.waitForFunction("() => window.dialogClosed");
    held.get(0).resume();
    assertThat(page.getByText("Disabled 1 link. Stopped before the end")).isVisible();
    assertThat(button("Undo")).isVisible();
    app.visit("later").expect(302);
  }

  @Test
  void aNewSecretIsInADialogAndNamesakesAreToldApart() throws IOException {
    IntStream.range(0, 12)
        .forEach(n -> app.api("POST", "/keys", "name", "CI", "scope", "read").expect(201));
    String id = app.api("GET", "/keys").json().at("/keys/11/id").asText();
    open("keys");
    field("Name").fill("ci");
    assertThat(page.locator("form .warning")).containsText("has this name already");
    assertThat(page.getByText("Another key has this name")).hasCount(12);
    button("Rotate CI (" + id + ", 1 Jun 2030)").click();
    button("Rotate key").click();
    new ViewCheck(page, 390, ColorScheme.DARK).check("new-secret", "dialog code");
    assertThat(page.locator("dialog code")).isInViewport();
    button("Copy").click();
    assertThat(page.locator("dialog")).containsText("Copied");
    assertThat(
            app.as((String) page.evaluate("navigator.clipboard.readText()"))
                .api("GET", "/me")
                .body())
        .contains(id);
  }

  @Test
  void aRevokeOfflineIsToldAndAHandOverCountsDeletedLinksToo() {
    Instance leaver = service.withKey("write");
    leaver.api("DELETE", "/links/" + leaver.link(target)).expect(204);
    open("keys");
    button("Revoke write").waitFor();
    Runnable online = cutOff("/api/v1/keys");
    button("Revoke write").click();
    assertThat(page.locator("dialog")).containsText("The list of keys and members did not load");
    button("Revoke key").click();
    assertThat(page.locator("dialog")).containsText("It is not known whether this was done");
    online.run();
    button("Revoke key").click();

    for (String report :
        List.of("Handed over 1 link.That includes 1 deleted link.", "Handed over 0 links.")) {
      button("Hand over write").click();
      field("Hand its links to").selectOption("admin");
      button("Hand over").click();
      assertThat(page.locator("main")).containsText(report);
    }
  }

  private void open(String view) {
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/" + view);
  }
}
