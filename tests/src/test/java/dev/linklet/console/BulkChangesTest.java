package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.linklet.rig.Service;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BulkChangesTest extends BrowserTest {
  @Test
  void tagsAndRetargetsOnlyThePickedLinks() {
    Stream.of("ann", "bob", "cy").forEach(code -> app.link(target + "&t=" + code, "code", code));
    signIn(Service.ADMIN_KEY);
    field("Select shown").check();
    assertThat(button("Select all that match")).isHidden();
    field("Select cy").uncheck();
    button("Tag selected").click();
    button("Continue").click();
    assertThat(field("Add tags")).hasAccessibleDescription("Type a tag to add or to remove.");
    field("Add tags").fill("vip");
    button("Continue").click();
    button("Tag 2 links").click();
    assertThat(page.locator(".badge.tag")).hasText(new String[] {"vip", "vip"});
    assertThat(row("cy")).not().containsText("vip");

    field("Select ann").check();
    button("Retarget selected").click();
    field("Old start").fill(target);
    field("New start").fill("example.com/new");
    button("Continue").click();
    assertThat(page.locator("dialog")).containsText("No link can be changed.");
    field("New start").fill("https://example.com/new?b=2");
    button("Continue").click();
    button("Retarget 1 link").click();
    assertThat(row("ann")).containsText("example.com/new?b=2&t=ann");
    assertThat(row("bob")).containsText("/landing?a=1&t=bob");
  }

  @Test
  void deletesAllThatMatchBeyondThePageAfterShowingTheCount() {
    app.link(target, "code", "clicked", "campaign", "spring");
    app.visit("clicked");
    service.countClicks();
    service.clock.advance(Duration.ofSeconds(1));
    app.link(target, "code", "other");
    IntStream.range(0, 23).forEach(n -> app.link(target + n, "campaign", "spring"));
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/?campaign=spring&clicked=false");
    button("Select all that match").click();
    button("Delete selected").click();
    button("Delete 23 links").waitFor();
    button("Cancel").click();
    button("Delete selected").click();
    button("Delete 23 links").click();
    assertThat(page.getByText("Deleted 23 links.")).isVisible();
    assertThat(page.getByText("No links match")).isVisible();
    page.navigate(address + "/console#/");
    assertThat(page.locator(".links .name"))
        .hasText(new String[] {shortName("other"), shortName("clicked")});
  }

  @Test
  void aRenewalShowsItsDateAndShortensNothing() {
    app.link(target, "code", "soon", "ttl", "1d", "campaign", "spring");
    app.link(target, "code", "late", "ttl", "365d", "campaign", "spring");
    app.link(target, "code", "never", "type", "permanent", "campaign", "spring");
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/?campaign=spring");
    button("Select all that match").click();
    button("Renew selected").click();
    field("Lifetime from now").selectOption("604800");
    assertThat(page.locator("dialog")).containsText("until 8 Jun 2030");
    button("Continue").click();
    assertThat(page.locator("dialog"))
        .containsText(Pattern.compile("New expiry: 8 Jun 2030.*used up: 2 links"));
    button("Renew 1 link").click();
    assertThat(row("soon")).containsText("Expires 8 Jun 2030");
    assertThat(row("late")).containsText("Expires 1 Jun 2031");
    assertThat(row("never")).containsText("Never expires");

    field("Select late").check();
    button("Renew selected").click();
    button("Continue").click();
    assertThat(page.locator("dialog")).containsText("Nothing to renew");
  }

  @Test
  void namesTheLinksThatAreRefused() {
    List<String> twenty = IntStream.range(0, 20).mapToObj(n -> "t" + n).toList();
    app.link(target, "code", "full", "tags", twenty);
    app.link(target, "code", "free");
    signIn(Service.ADMIN_KEY);
    askToTagTheShownLinks();
    assertThat(page.locator("dialog .failures")).containsText("/full");
    button("Tag 1 link").click();
    assertThat(page.locator("main")).containsText("Tagged 1 link.1 link failed:/full");
  }

  @Test
  void followsTheCursorThroughAnOutageWithProgressAndCanBeStopped() {
    Stream.of("a1", "a2", "a3").forEach(code -> app.link(target, "code", code));
    signIn(Service.ADMIN_KEY);
    askToTagTheShownLinks();
    button("Tag 3 links").waitFor();
    List<Route> calls = new ArrayList<>();
    page.route("**/bulk", calls::add);
    button("Tag 3 links").click();
    answer(calls, 1, 200, oneChanged("second"));
    answer(calls, 2, 503, "{}");
    page.waitForCondition(() -> calls.size() == 3);
    assertThat(calls.get(2).request().postData())
        .contains("\"cursor\":\"second\"")
        .isEqualTo(calls.get(1).request().postData());
    assertThat(page.locator("dialog")).containsText("1 of 3 done");

    page.evaluate("addEventListener('close', () => { window.dialogClosed = true }, true)");
    button("Cancel").click();
    page.waitForFunction("() => window.dialogClosed");
    answer(calls, 3, 200, oneChanged("third"));
    assertThat(page.locator("main")).containsText("Tagged 2 links. Stopped before the end");
    assertThat(calls).hasSize(3);
    expectFailedRequests(503);
  }

  private void askToTagTheShownLinks() {
    field("Select shown").check();
    button("Tag selected").click();
    field("Add tags").fill("vip");
    button("Continue").click();
  }

  private void answer(List<Route> calls, int number, int status, String body) {
    page.waitForCondition(() -> calls.size() == number);
    calls.get(number - 1).fulfill(new Route.FulfillOptions().setStatus(status).setBody(body));
  }

  private static String oneChanged(String next) {
    return "{\"matched\":1,\"changed\":1,\"changes\":[],\"failures\":[],\"next\":\"" + next + "\"}";
  }

  private String shortName(String code) {
    return address.replace("http://", "") + "/" + code;
  }

  private Locator row(String code) {
    return page.locator(".links li", new Page.LocatorOptions().setHasText(shortName(code)));
  }
}
