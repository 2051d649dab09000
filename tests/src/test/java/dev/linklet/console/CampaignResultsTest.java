package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CampaignResultsTest extends CampaignBrowserTest {
  @Test
  void aCampaignShowsItsTotalsItsChartAndWhoClicked() throws IOException {
    member("+441", target, "one");
    member("@two", target, "two");
    member("three", target, "three");
    app.visit("one");
    app.visit("one");
    service.countClicks();
    signIn(service.withKey("read").key());
    page.locator("nav").getByText("Campaigns").click();
    assertThat(page.locator(".totals")).hasText("33.3% clicked3 links · 2 clicks");
    assertThat(page.getByText("New campaign")).hasCount(0);

    page.getByText("spring").click();
    assertThat(page.locator(".campaign-figures .figure"))
        .hasText(new String[] {"3Links", "1Clicked", "33.3%Click rate", "2Clicks"});
    assertThat(page.locator(".chart"))
        .hasAttribute("aria-label", "Clicks by hour. 1 Jun, 17:00: 2 clicks");
    Locator people = page.locator(".links .name");
    assertThat(people).hasText(new String[] {"+441"});
    assertThat(button("Delete")).hasCount(0);

    field("Interval").selectOption("day");
    field("Show").selectOption("unclicked");
    page.reload();
    assertThat(page.locator(".chart"))
        .hasAttribute("aria-label", "Clicks by day. 2030-06-01: 2 clicks");
    assertThat(people).hasCount(2);
    field("Find an id").fill("+441");
    assertThat(people).hasText(new String[] {"+441"});

    button("Download results").click();
    assertThat(download("Download"))
        .containsExactlyInAnyOrder(
            "externalId,shortUrl,status,clicks,firstClickAt,lastClickAt",
            "+441," + address + "/one,active,2,2030-06-01T12:00:00Z,2030-06-01T12:00:00Z",
            "'@two," + address + "/two,active,0,,",
            "three," + address + "/three,active,0,,");
  }

  @Test
  void onlyAnEmptyCampaignCanBeDeleted() {
    member("1", target, "one");
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/campaigns/spring");
    assertThat(page.locator(".figure").nth(2)).hasText("–Click rate");
    button("Delete").click();
    button("Delete campaign").click();
    assertThat(page.locator("dialog .error")).containsText("still has links");
    expectFailedRequests(409);

    app.api("DELETE", "/links/one").expect(204);
    button("Delete campaign").click();
    assertThat(page.getByText("No campaigns yet")).isVisible();
  }

  @Test
  void aWriteKeyIsOfferedTheDeleteOfItsOwnCampaignOnly() {
    member("1", target, "one");
    Instance writer = service.withKey("write");
    writer.link(target, "campaign", "own");
    signIn(writer.key());
    page.navigate(address + "/console#/campaigns/spring");
    page.getByText("Add recipients").waitFor();
    assertThat(button("Delete")).hasCount(0);
    page.navigate(address + "/console#/campaigns/own");
    assertThat(button("Delete")).isVisible();
  }

  @Test
  void aCampaignLeadsToItsLinksAndToEachRecipientsPage() {
    member("+441", target, "one");
    app.link(target, "code", "other");
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/campaigns/spring?show=all");
    page.getByText("+441").click();
    assertThat(page.locator("h1")).containsText("/one");
    page.goBack();
    page.getByText("Change links").click();
    assertThat(field("In campaign")).hasValue("spring");
    assertThat(page.locator(".links .name")).containsText("/one");
  }

  @Test
  void olderCampaignsComeInPages() {
    app.links(21, n -> Map.of("url", target, "campaign", "c" + n));
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/campaigns");
    button("Show older campaigns").click();
    assertThat(page.locator(".totals strong")).hasCount(21);
    assertThat(button("Show older campaigns")).isHidden();
  }
}
