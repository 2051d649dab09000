package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import org.junit.jupiter.api.Test;

/** What the forms say of the button page is what a visitor then meets. */
class ButtonChoiceTest extends BrowserTest {
  @Test
  void aLimitedLinkShowsBrowsersTheButtonUnlessItIsMadeDirect() {
    signIn(Service.ADMIN_KEY);
    page.getByText("More options").click();
    field("Visit limit").fill("3");
    String code = code(shorten());
    assertThat(page.locator(".result")).containsText("Browsers show a button first");
    app.visit(code, "user-agent", Instance.BROWSER).expect(200);

    page.getByText("Details").click();
    button("Edit " + code).and(page.locator(".summary button")).click();
    field("Show a button").selectOption("never");
    assertThat(page.locator("dialog .hint[role=status]"))
        .containsText("poses as one can spend a visit");
    button("Save").click();
    assertThat(page.locator(".summary")).containsText("Browsers go straight to the target");
    assertThat(page.locator(".history")).containsText("Browsers go straight through: no → yes");
    page.navigate(address + "/" + code);
    assertThat(page).hasURL(target);
  }

  @Test
  void leavingAlwaysDoesNotUncoverAnEarlierDirect() {
    app.link(target, "code", "x", "maxVisits", 3, "confirm", true, "direct", true);
    signIn(Service.ADMIN_KEY);
    button("Edit x").click();
    field("Show a button").selectOption("limited");
    button("Save").click();
    assertThat(page.locator(".toast")).hasText("Saved");
    assertThat(app.api("GET", "/links/x").body()).contains("\"confirm\":false", "\"direct\":false");
  }
}
