package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.linklet.rig.Instance;
import dev.linklet.rig.OidcProvider;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** People sign in at a real provider, and work in their workspaces. */
class PeopleTest extends BrowserTest {
  private OidcProvider provider;

  @Override
  Stream<String> settings() {
    provider = OidcProvider.start(address);
    sites.add(provider.issuer());
    return Stream.of(provider.settings());
  }

  @AfterEach
  void stopProvider() {
    provider.close();
  }

  @Test
  void aMemberSignsInWorksInTwoWorkspacesLosesNoTypingAndSignsOut() throws IOException {
    var look = new ViewCheck(page);
    Instance sales = service.workspace("sales");
    Instance support = service.workspace("support");
    sales.api("POST", "/members", "email", "ada@example.com", "role", "write").expect(201);
    support.api("POST", "/members", "email", "ada@example.com", "role", "read").expect(201);
    support.link(target, "code", "help");

    page.navigate(address + "/console#/");
    look.check("sign-in-provider", "text=company account");
    named(AriaRole.LINK, "Sign in with your company account").click();
    atProvider(page, "ada");
    String code = code(shorten());
    assertThat(sales.api("GET", "/links/" + code).text("ownerName")).isEqualTo("ada");
    assertThat(page.evaluate("document.cookie")).asString().doesNotContain("linklet");
    look.check("member", ".qr img");

    service.clock.advance(Duration.ofHours(13));
    field("Long URL").fill(target + "&typed=1");
    button("Shorten").click();
    button("Carry on").click();
    look.check("session-ended", "text=You are not signed in yet");
    Page other =
        page.context().waitForPage(() -> named(AriaRole.LINK, "Sign in, in a new tab").click());
    other.getByText("Sign out").waitFor();
    other.close();
    button("Carry on").click();
    assertThat(page.locator(".short-url")).not().containsText(code);
    assertThat(sales.listed("q=typed")).hasSize(1);
    expectFailedRequests(401);

    named(AriaRole.LINK, "Keys").click();
    field("Name").fill("Laptop");
    button("Create key").click();
    String key = page.locator(".result code").textContent();
    assertThat(app.as(key).api("GET", "/me").json().at("/person/name").asText()).isEqualTo("ada");

    named(AriaRole.LINK, "Links").click();
    page.getByLabel("Workspace").selectOption("support");
    assertThat(page.locator("main .links")).containsText("help");
    assertThat(page.locator("main")).not().containsText(code);
    assertThat(button("Shorten")).hasCount(0);
    page.reload();
    assertThat(page.getByLabel("Workspace")).hasValue("support");

    button("Sign out").click();
    assertThat(page.locator("h1")).hasText("Sign in");
    page.reload();
    assertThat(page.locator("h1")).hasText("Sign in");
    expectedErrors.add("status of 403");
  }

  @Test
  void aStrangerIsToldWhomToAsk() throws IOException {
    page.navigate(address + "/api/v1/auth/login");
    atProvider(page, "eve");

    new ViewCheck(page).check("stranger", "text=eve@example.com is not a member");
    expectFailedRequests(403);
  }

  private static void atProvider(Page tab, String name) {
    tab.getByLabel("Claims").fill(OidcProvider.person(name));
    tab.keyboard().press("Enter");
  }
}
