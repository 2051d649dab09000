package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.linklet.rig.Service;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class CampaignFieldsTest extends BrowserTest {
  @Test
  void makesARecipientsLinkOnceAndShowsItsTimes() {
    signIn(Service.ADMIN_KEY);
    page.getByText("More options").click();
    field("Generated code").fill("14");
    field("Visit limit").fill("5");
    nameTheRecipient();
    String code = code(shorten());
    assertThat(code).hasSize(14);

    nameTheRecipient();
    shorten();
    assertThat(page.locator(".result")).containsText("no new one was made");
    assertThat(page.locator(".links li")).hasCount(1);

    service.clock.advance(Duration.ofHours(1));
    app.visit(code);
    service.clock.advance(Duration.ofHours(1));
    app.visit(code);
    service.countClicks();
    page.getByText("Details").click();
    assertThat(page.locator("dl > div"))
        .containsText(
            new String[] {
              "Campaignspring",
              "External ID<b>+44</b>",
              "Updated1 Jun 2030, 17:30",
              "First click1 Jun 2030, 18:30",
              "Last click1 Jun 2030, 19:30",
              "Last visit1 Jun 2030, 19:30"
            });
    assertThat(page.locator("dl a")).hasAttribute("href", "#/campaigns/spring");
  }

  @Test
  void eachFilterNarrowsTheListAndSurvivesAReload() {
    app.link("https://a.example.com/", "campaign", "spring", "externalId", "+44 1");
    app.link("https://a.example.com/", "campaign", "spring");
    app.link("https://example.org/", "campaign", "spring");
    app.link("https://a.example.com/", "tags", List.of("promo"));
    signIn(Service.ADMIN_KEY);
    field("Filter by tag").focus();
    assertThat(page.locator("#tag-suggestions option")).hasAttribute("value", "promo");

    Locator rows = page.locator(".links li");
    page.getByText("More filters").click();
    field("In campaign").fill("spring");
    assertThat(rows).hasCount(3);
    field("With target host").fill("*.example.com");
    assertThat(rows).hasCount(2);
    field("With external ID").fill("+44 1");
    assertThat(rows).hasCount(1);
    field("Owned by").fill("nobody");
    assertThat(rows).hasCount(0);
    field("Owned by").fill("admin");
    assertThat(rows).hasCount(1);
    field("With clicks").selectOption("true");
    assertThat(rows).hasCount(0);
    field("With clicks").selectOption("false");

    page.reload();
    assertThat(field("With external ID")).isVisible();
    assertThat(field("With external ID")).hasValue("+44 1");
    assertThat(field("With clicks")).hasValue("false");
    assertThat(rows).hasCount(1);
  }

  private void nameTheRecipient() {
    field("Campaign").fill("spring");
    field("External ID").fill("<b>+44</b>");
  }
}
