package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.linklet.rig.Service;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FindingTest extends BrowserTest {
  @Test
  void findsALinkByItsShortUrlOrByWordsApart() {
    app.link(target, "code", "sale", "title", "Big spring sale");
    app.link(target, "code", "party", "title", "Summer party");
    service.countClicks();
    signIn(Service.ADMIN_KEY);
    field("Search").fill(address + "/party");
    assertThat(page.locator(".links .title")).hasText(new String[] {"Summer party"});
    field("Search").fill("sale big");
    assertThat(page.locator(".links .title")).hasText(new String[] {"Big spring sale"});
  }

  @Test
  void aLongSearchShowsProgressAndCanBeStoppedAndResumed() {
    app.link(target, "code", "needle", "tags", List.of("needle"));
    signIn(Service.ADMIN_KEY);
    assertThat(page.locator(".links li")).hasCount(1);
    // Twelve calls find nothing, as among 12,000 newer links, and the next one is left waiting.
    var calls = new AtomicInteger();
    page.route(
        Pattern.compile("tag=needle"),
        route -> {
          int call = calls.incrementAndGet();
          if (call <= 12) {
            route.fulfill(new Route.FulfillOptions().setBody("{\"links\":[],\"next\":\"older\"}"));
          } else if (call > 13) {
            route.resume(new Route.ResumeOptions().setUrl(address + "/api/v1/links?tag=needle"));
          }
        });
    field("Filter by tag").fill("needle");
    Locator status = page.locator(".search-status");
    assertThat(status).hasText("Searching older links… 0 links found in 12 batches so far.");
    page.waitForCondition(() -> calls.get() == 13);
    button("Stop searching").click();
    assertThat(status).containsText("Older links may match");
    assertThat(page.getByText("No links match")).isHidden();

    button("Keep searching").click();
    assertThat(page.locator(".links .name")).containsText("/needle");
    assertThat(status).isEmpty();
  }

  @Test
  void backAndReloadKeepTheSearchTheRangeAndTheDay() {
    app.link(target, "code", "sale", "title", "Q&A? 100%", "tags", List.of("promo"));
    app.link(target, "code", "other");
    service.countClicks();
    signIn(Service.ADMIN_KEY);
    field("Search").fill("q&a? 100%");
    field("Filter by tag").fill("promo");
    field("Filter by status").selectOption("active");
    assertThat(page.locator(".links li")).hasCount(1);
    page.locator(".links .name").click();

    page.getByLabel("Date range").selectOption("7");
    page.reload();
    assertThat(field("From")).hasValue("2030-05-26");
    field("From").fill("2030-05-02");
    page.reload();
    assertThat(field("From")).hasValue("2030-05-02");
    assertThat(field("Date range")).hasValue("");

    page.goBack();
    assertThat(field("Search")).hasValue("q&a? 100%");
    assertThat(field("Filter by tag")).hasValue("promo");
    assertThat(field("Filter by status")).hasValue("active");
    assertThat(page.locator(".links li")).hasCount(1);

    page.getByText("Daily report").click();
    field("Day$").fill("2030-05-20");
    page.reload();
    assertThat(field("Day$")).hasValue("2030-05-20");
    assertThat(page.getByText("A quiet day")).isVisible();
  }

  @Test
  void theListShowsExpiryAndALinksPageItsTotal() {
    service.clock.advance(Duration.ofDays(-40));
    app.link(target, "code", "old", "expiresAt", "2030-05-31T00:00:00Z");
    app.visit("old");
    service.clock.advance(Duration.ofDays(1));
    app.link(target, "expiresAt", "2030-07-01T00:00:00Z");
    service.countClicks();
    service.clock.advance(Duration.ofDays(39));
    app.link(target, "type", "permanent");
    signIn(Service.ADMIN_KEY);
    assertThat(page.locator(".expiry"))
        .hasText(
            new String[] {
              "Never expires", "Expires 1 Jul 2030, 05:30", "Expired 31 May 2030, 05:30"
            });
    page.locator(".links .name").last().click();
    assertThat(page.locator("dl")).containsText("Clicks of all time1");
    assertThat(page.locator(".figure").first()).hasText("0Clicks in this range");
  }

  @Test
  void theFirstLoadOfAFullListIsUnder150Kilobytes() {
    IntStream.range(0, 21).forEach(n -> app.link(target + n));
    List<com.microsoft.playwright.Response> responses = new ArrayList<>();
    storeKey(Service.ADMIN_KEY);
    page.onResponse(responses::add);
    page.navigate(address + "/console#/");
    button("Show older links").waitFor();
    int bytes = List.copyOf(responses).stream().mapToInt(response -> response.body().length).sum();
    System.out.println("The first load of a full list: " + bytes + " bytes");
    assertThat(bytes).isBetween(20_000, 150_000);
  }
}
