package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.linklet.local.demo.Demo;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DashboardTest extends BrowserTest {
  @Test
  void aRowFiltersTheRestTheAddressHoldsTheViewAndTablesDownload() throws IOException {
    click();
    page.navigate(address + "/console#key=" + Service.ADMIN_KEY);
    Locator clicks = page.locator(".figure").first();
    assertThat(clicks).hasText("3Clicks in this range");

    table("Channels").getByText("sms").click();
    assertThat(clicks).hasText("2Clicks in this range");
    button("Browsers").click();
    page.reload();

    assertThat(table("Links").locator("tbody tr")).hasText(new String[] {"<b>Sale /sale12"});
    assertThat(table("Browsers")).containsText("Safari");
    assertThat(page.waitForDownload(button("Download by Link")::click).path())
        .content()
        .contains("/sale,<b>Sale,2,1")
        .doesNotContain("/menu");
    assertThat(Files.readAllLines(page.waitForDownload(button("Download clicks")::click).path()))
        .hasSize(3);
    page.getByTitle("Remove this filter").click();
    assertThat(clicks).hasText("3Clicks in this range");
  }

  @Test
  void aShareOpensWithNoSignInUntilItIsEnded() {
    click();
    signIn(service.withKey("editor").key(), "/insights?campaign=spring");
    button("Share").click();
    field("Title").fill("For the agency");
    button("Create share").click();
    String url = page.locator("dialog code").textContent();
    button("Done").click();

    Page visitor = page.context().newPage();
    visitor.navigate(url);
    assertThat(visitor.locator("h1")).hasText("For the agency");
    assertThat(visitor.locator(".figure").first()).hasText("2Clicks in this range");
    assertThat(visitor.locator("body"))
        .not()
        .containsText(Pattern.compile("menu|Owners|Download clicks|Daily report"));

    page.getByText("Shares").click();
    button("End For the agency").click();
    button("End share").click();
    page.getByText("No shares").waitFor();
    visitor.reload();
    assertThat(visitor.locator("main")).containsText("This share has ended");
    expectFailedRequests(401);
  }

  @Test
  void aSplitTestShowsEveryRuleSideBySide() {
    app.link(
        target,
        "code",
        "split",
        "rules",
        List.of(Map.of("name", "new page", "percent", 100, "url", URL)));
    app.visit("split");
    app.visit("split");
    service.countClicks();

    signIn(Service.ADMIN_KEY, "/links/split");

    assertThat(table("Rules").locator("tbody tr"))
        .hasText(new String[] {"new page12", "The link's own URL00"});
  }

  @Test
  void itIsAccessibleAndFitsWithNoClickOneClickAndTheDemos() throws IOException {
    signIn(Service.ADMIN_KEY, "/insights");
    var look = new ViewCheck(page);
    look.check("insights-empty", "text=No clicks in this range");

    app.visit(app.link(target));
    service.countClicks();
    page.reload();
    look.check("insights-one", ".bars");

    new Demo(service.dependencies(), service.insights(service.clock), Service.ADMIN_KEY).fill();
    field("Date range").selectOption("90");
    look.check("insights-demo", "text=Sale newsletter (made up)");
  }

  private void click() {
    app.link(target + "&utm_source=sms", "code", "sale", "title", "<b>Sale", "campaign", "spring");
    app.link(target, "code", "menu");
    Stream.of("sale", "sale", "menu")
        .forEach(code -> app.visit(code, "user-agent", Instance.BROWSER));
    service.countClicks();
  }

  private Locator table(String name) {
    return page.locator("table[aria-label=" + name + "]");
  }
}
