package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.QrCodes;
import dev.linklet.rig.ServerStorage;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleTest extends BrowserTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @Test
  void signsInByKeyboardAndLoadsUnder150Kilobytes() {
    var bytes = new AtomicInteger();
    page.onResponse(
        response ->
            bytes.addAndGet(
                Integer.parseInt(response.headers().getOrDefault("content-length", "0"))));
    page.navigate(address);
    assertThat(field("API key")).isFocused();
    page.keyboard().type("wrong\n");
    assertThat(field("API key"))
        .hasAccessibleDescription("This API key is wrong or has been revoked");
    expectFailedRequests(401);
    field("API key").fill(Service.ADMIN_KEY);
    page.keyboard().press("Enter");
    assertThat(page.getByText("No clicks in this range")).isVisible();
    System.out.println("The console's first load: " + bytes + " bytes");
    assertThat(bytes.get()).isBetween(20_000, 150_000);
    page.getByText("New link").click();
    assertThat(field("Long URL")).isFocused();
    assertThat(page.getByText("No links yet")).isVisible();

    button("Sign out").click();
    assertThat(field("API key")).isVisible();
  }

  @ParameterizedTest
  @CsvSource({"Normal,302", "Once,410", "Permanent,302"})
  void makesEachTypeOfLinkWhichThenLeadsToItsTarget(String type, int secondVisit) throws Exception {
    signIn(Service.ADMIN_KEY);
    field(type).check();
    String shortUrl = shorten();
    page.keyboard().press("Enter");
    assertThat(page.locator(".toast")).hasText("Copied");
    assertThat(page.evaluate("navigator.clipboard.readText()")).isEqualTo(shortUrl);
    assertThat(QrCodes.decode(page.locator(".qr img").screenshot())).isEqualTo(shortUrl);
    assertThat(
            QrCodes.decode(
                Files.readAllBytes(
                    page.waitForDownload(button("Download QR code as PNG")::click).path())))
        .isEqualTo(shortUrl);

    page.navigate(shortUrl);
    if (type.equals("Once")) {
      button("Open link").click();
    }
    assertThat(page).hasURL(target);
    assertThat(app.api("GET", "/links/" + code(shortUrl)).text("type")).isEqualToIgnoringCase(type);
    app.visit(code(shortUrl)).expect(secondVisit);
  }

  @Test
  void optionsReachTheLinkAndErrorsShowBesideTheirField() {
    app.link(target, "code", "taken");
    signIn(Service.ADMIN_KEY);
    field("Long URL").fill("example.com");
    page.keyboard().press("Enter");
    assertThat(field("Long URL"))
        .hasAccessibleDescription("This has no scheme; start it with https://");
    expectFailedRequests(400);

    page.getByText("More options").click();
    field("Lifetime").selectOption("date");
    Map.of(
            "Long URL",
            target,
            "Custom code",
            "taken",
            "Tags",
            "a, b",
            "Visit limit",
            "3",
            "Starts at",
            "2030-06-02T05:30",
            "Last day",
            "2030-06-03",
            "Until what time",
            "05:30")
        .forEach((label, value) -> field(label).fill(value));
    button("Shorten").click();
    assertThat(field("Custom code")).hasAccessibleDescription(Pattern.compile("is taken"));
    expectFailedRequests(409);
    field("Custom code").fill("free");
    shorten();
    assertThat(app.api("GET", "/links/free").body())
        .contains(
            "\"startsAt\":\"2030-06-02T00:00:00Z\"",
            "\"expiresAt\":\"2030-06-03T00:00:00Z\"",
            "\"maxVisits\":3",
            "[\"a\",\"b\"]");
  }

  @Test
  void aClickShowsOnTheChartAndInTheReport() throws IOException {
    signIn(Service.ADMIN_KEY);
    String shortUrl = shorten();
    page.navigate(shortUrl);
    service.countClicks();
    page.navigate(address + "/console#/links/" + code(shortUrl));
    assertThat(page.locator(".chart")).hasAccessibleName("Clicks by day. 2030-06-01: 1 click");
    page.waitForFunction(
        """
        () => { const canvas = document.querySelector('.chart canvas');
          return canvas.width > 0 && canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.join().includes('79,70,229,255'); }\
        """);
    assertThat(page.getByLabel("Devices")).containsText("phone11");
    field("To$").fill("2030-05-31");
    assertThat(page.locator(".chart")).hasAccessibleName("Clicks by day. None");

    page.getByText("Daily report").click();
    assertThat(page.locator("table").last()).containsText("127.0.0.111");
    assertThat(page.waitForDownload(button("Download CSV")::click).path())
        .content()
        .contains("2030-06-01,link,", target);
  }

  @Test
  void searchesEditsRenewsAndDeletes() {
    app.link(target, "code", "old", "title", "Winter", "ttl", 1, "passwordHash", SESAME_HASH);
    service.clock.advance(Duration.ofMinutes(1));
    IntStream.range(0, 22).forEach(n -> app.link(target + n));
    service.countClicks();
    signIn(Service.ADMIN_KEY);
    Locator rows = page.locator(".links li");
    assertThat(rows).hasCount(20);
    button("Show older links").click();
    assertThat(rows).hasCount(23);
    field("Search").fill("winter");
    assertThat(rows).hasCount(1);

    button("Edit old").click();
    field("Title").fill("Spring");
    field("Remove the password").check();
    button("Save").click();
    assertThat(rows).containsText(Pattern.compile("expired.*Spring"));
    button("Renew old").click();
    button("Renew").click();
    assertThat(rows).containsText("active");
    app.visit("old").expect(302);

    button("Delete old").click();
    page.keyboard().press("Escape");
    app.visit("old").expect(302);
    button("Delete old").click();
    button("Delete link").click();
    assertThat(page.getByText("No links match")).isVisible();
    app.visit("old").expect(404);
  }

  @Test
  void aConfirmLinkIsSpentByItsButtonAndAPasswordLinkByItsForm() {
    String code = app.link(target, "type", "once", "confirm", true);
    page.navigate(address + "/" + code);
    page.reload();
    button("Open link").click();
    assertThat(page).hasURL(target);
    page.navigate(address + "/" + code);
    assertThat(page.locator("h1")).hasText("This link is no longer available");
    expectFailedRequests(410);

    page.navigate(address + "/" + app.link(target, "password", "sésame"));
    field("Password").fill("sésame");
    page.keyboard().press("Enter");
    assertThat(page).hasURL(target);
  }

  @Test
  void markupShowsAsText() {
    app.link(target, "code", "x", "title", MARKUP, "tags", List.of(MARKUP));
    app.visit("x", "referer", "https://referrer.example/");
    // The redirect function logs only host names, so this one is put into the log by hand.
    List<String> lines =
        service.log.stream().map(line -> line.replace("referrer.example", MARKUP)).toList();
    service.log.clear();
    service.log.addAll(lines);
    service.countClicks();
    signIn(Service.ADMIN_KEY);
    assertThat(page.getByText(MARKUP, new Page.GetByTextOptions().setExact(true))).hasCount(2);
    page.locator(".links a").click();
    assertThat(page.getByText(MARKUP, new Page.GetByTextOptions().setExact(true))).hasCount(3);
  }

  @Test
  void anAdminMakesAKeyWhoseScopeDecidesWhatShows() {
    app.link(target, "code", "x");
    signIn(Service.ADMIN_KEY);
    page.locator("nav").getByText("Keys").click();
    field("Name").fill("Reader");
    field("Scope").selectOption("read");
    button("Create key").click();
    String key = page.locator("code").textContent();

    signIn(key);
    assertThat(page.locator(".links li .tools")).hasText("Copy");
    assertThat(page.locator("nav")).hasText("InsightsLinksCampaignsDaily report");
    assertThat(field("Long URL")).hasCount(0);

    signIn(Service.ADMIN_KEY);
    page.locator("nav").getByText("Keys").click();
    button("Revoke Reader").click();
    button("Revoke key").click();
    assertThat(page.getByText("No keys yet")).isVisible();
  }

  @Test
  void withoutAKeyAnAnonymousServiceOffersOnlyTheForm() throws Exception {
    restartWith("BASE_URL=" + address, "ANONYMOUS=true");
    page.navigate(address + "/console/");
    app.visit(code(shorten())).expect(302);
    assertThat(page.locator("nav a, .links")).hasCount(0);
  }

  @Test
  void aFailedLoadCanBeTriedAgain() throws Exception {
    var servers = new ServerStorage();
    restartOn(servers, "BASE_URL=" + address);
    servers.dynamo.fail(_call -> Fault.ERROR_500);
    signIn(Service.ADMIN_KEY);
    Locator list = page.locator(".card.flush");
    assertThat(list.getByText("The link store cannot be reached")).isVisible();
    expectFailedRequests(503);
    servers.dynamo.heal();
    list.locator("button").click();
    assertThat(page.getByText("No links yet")).isVisible();
  }
}
