package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.ColorScheme;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class RuleEditorTest extends BrowserTest {
  @Test
  void rulesAreAddedReorderedTriedAndCounted() throws IOException {
    app.link(
        URL,
        "code",
        "app",
        "rules",
        List.of(Map.of("name", "B", "percent", 30, "url", URL + "/b")));
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/links/app");
    button("Rules app").click();
    button("Add a rule").click();
    field("Target").last().fill(URL + "/ios");
    field("iOS").last().check();
    field("Countries").last().fill("DE");
    assertThat(page.getByText("this rule cannot match")).isVisible();
    field("Countries").last().clear();
    assertThat(page.locator(".trial")).hasText("Such a visitor gets B (30%) or rule 2 (70%).");
    button("Move up").last().click();
    assertThat(page.locator(".trial")).hasText("Such a visitor gets rule 1.");
    new ViewCheck(page, 390, ColorScheme.LIGHT).check("rules", ".rule");
    button("Save").click();
    assertThat(page.locator(".summary")).containsText("2 rules");
    Assertions.assertThat(app.visit("app", "user-agent", Instance.BROWSER).location())
        .isEqualTo(URL + "/ios");
    service.countClicks();
    page.reload();
    assertThat(page.locator("table[aria-label=Rules] tbody tr").first()).hasText("rule 111");
  }
}
