package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.linklet.rig.Service;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A key that stops working is explained, and costs the user no input. */
class SessionTest extends BrowserTest {
  @Test
  void aRevokedKeyIsReplacedWithoutLosingTheInputOrTheOwner() throws Exception {
    restartWith("BASE_URL=" + address, "ANONYMOUS=true");
    var key = app.api("POST", "/keys", "name", "Mine", "scope", "write");
    signIn(key.text("key"));
    page.getByText("No links yet").waitFor();
    app.api("DELETE", "/keys/" + key.text("id")).expect(204);
    service.clock.advance(Duration.ofMinutes(2));
    field("Long URL").fill(target);
    button("Shorten").click();
    assertThat(page.locator("dialog")).containsText("wrong or has been revoked");
    button("Cancel").click();
    page.getByText("Try again to sign in").waitFor();

    button("Shorten").click();
    page.locator("dialog[open]").waitFor();
    field("API key").fill(Service.ADMIN_KEY);
    button("Sign in").click();
    String code = code(page.locator(".short-url").textContent());
    assertThat(app.api("GET", "/links/" + code).body()).contains(target, "\"owner\":\"");
    expectFailedRequests(401);
  }

  @Test
  void aWrongKeyAndASignOutInAnotherTabAreExplained() {
    page.navigate(address + "/console#key=wrong");
    assertThat(page.locator("main")).containsText("wrong or has been revoked");
    expectFailedRequests(401);
    field("API key").fill(Service.ADMIN_KEY);
    field("Stay signed in").check();
    button("Sign in").click();
    page.getByText("New link").click();
    page.getByText("No links yet").waitFor();
    field("Long URL").fill(target);

    Page other = page.context().newPage();
    other.navigate(address + "/console");
    other.getByText("Sign out").click();
    page.waitForFunction("() => localStorage.length === 0");
    button("Shorten").click();
    assertThat(page.locator("dialog")).containsText("You signed out in another tab");
    assertThat(page.locator("[name=url]")).hasValue(target);
  }

  @Test
  void theKeysPageIsForAdminsAndWarnsAboutTheKeyInUse() {
    signIn(service.withKey("admin").key());
    page.navigate(address + "/console#/keys");
    button("Revoke admin").click();
    assertThat(page.locator("dialog")).containsText("You are signed in with this key");
    button("Revoke key").click();
    assertThat(page.locator("main")).containsText("You revoked the key");

    signIn(service.withKey("write").key());
    page.navigate(address + "/console#/keys");
    assertThat(page.locator("main")).containsText("Only an admin key can manage keys");
    assertThat(button("Create key")).hasCount(0);
  }
}
