package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.linklet.rig.Service;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DomainFieldTest extends BrowserTest {
  @Test
  void aWideCodeOnAnotherDomainIsMadeOpenedAndDisabled() throws Exception {
    restartWith("BASE_URL=" + address, "DOMAINS=go.example.org");
    app.link(URL, "code", "v2.0/größe");
    signIn(Service.ADMIN_KEY);
    page.getByText("More options").click();
    field("Domain").selectOption("go.example.org");
    field("Custom code").fill("v2.0/größe");
    shorten();
    page.getByText("Details").click();
    assertThat(page.locator("h1")).containsText(Pattern.compile("go.example.org:\\d+/v2.0/größe"));
    button("Edit v2.0/größe").click();
    field("Disabled").check();
    button("Save").click();
    assertThat(page.locator(".badge.disabled")).isVisible();
    app.visit("v2.0/größe", "host", "go.example.org").expect(410);
    app.visit("v2.0/größe").expect(302);
  }
}
