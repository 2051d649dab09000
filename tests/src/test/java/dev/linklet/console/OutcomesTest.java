package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.ColorScheme;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The console says what happened, also when a click is doubled, a reply is lost or the link stays
 * closed.
 */
class OutcomesTest extends BrowserTest {
  @Test
  void aDoubleClickMakesOneLinkAndShowsIt() {
    signIn(Service.ADMIN_KEY);
    field("Long URL").fill(target);
    button("Shorten").hover();
    // The second click comes after the answer.
    page.mouse().down();
    page.mouse().up();
    page.locator(".short-url").waitFor();
    page.mouse().down(new Mouse.DownOptions().setClickCount(2));
    page.mouse().up(new Mouse.UpOptions().setClickCount(2));
    assertThat(page.locator(".links li")).hasCount(1);
    assertThat(page.locator(".short-url")).containsText(app.listed("").get(0));
  }

  @Test
  void anAddressWithNoSchemeIsOfferedOne() {
    signIn(Service.ADMIN_KEY);
    field("Long URL").fill("example.com/pricing");
    button("Use https://example.com/pricing").click();
    page.keyboard().press("Enter");
    assertThat(page.locator(".result")).containsText("https://example.com/pricing");
  }

  @Test
  void aLinkThatStaysClosedSaysWhatWouldReopenIt() {
    app.link(target, "code", "off", "disabled", true);
    app.visit(app.link(target, "code", "used", "maxVisits", 1)).expect(302);
    signIn(Service.ADMIN_KEY);
    button("Renew off").click();
    assertThat(page.locator("dialog")).containsText("It is disabled");
    assertThat(page.locator("dialog")).not().containsText("will work");
    button("Renew").click();
    assertThat(page.locator(".toast"))
        .containsText("Renewed, but the link does not open. It is disabled");

    button("Edit used").click();
    assertThat(page.locator("dialog .hint[role=status]"))
        .containsText("raise the limit above 1 visit");
    field("Visit limit").fill("2");
    assertThat(page.locator("dialog .hint[role=status]")).containsText("Works until");
  }

  @Test
  void aRenewalWhoseReplyIsLostIsReadAgain() {
    app.link(target, "code", "x", "expiresAt", "2031-06-01T00:00:00Z");
    signIn(Service.ADMIN_KEY);
    button("Renew x").click();
    Runnable online = cutOff("/links/x");
    button("Renew").click();
    assertThat(page.locator("dialog")).containsText("It is not known whether this was done.");
    online.run();
    loseReply("PATCH", "/links/x");
    button("Renew").click();
    assertThat(page.locator(".toast")).hasText("Renewed");
    assertThat(page.locator(".expiry")).containsText("1 Jul 2031");
  }

  @Test
  void whatFailsToLoadSaysSoAndCanBeTriedAgain() throws Exception {
    restartWith("BASE_URL=" + address, "DOMAINS=go.example.org");
    Runnable domains = cutOff("/domains");
    signIn(Service.ADMIN_KEY);
    page.getByText("More options").click();
    new ViewCheck(page, 390, ColorScheme.DARK)
        .check("domains-failed", "text=The list of domains did not load");
    domains.run();
    button("Try again").click();
    assertThat(field("Domain")).containsText("go.example.org");

    shorten();
    Runnable png = cutOff("format=png");
    button("Download QR code as PNG").click();
    assertThat(page.locator(".toast")).containsText("cannot be reached");
    png.run();
    assertThat(page.waitForDownload(page.locator(".toast button")::click).suggestedFilename())
        .endsWith(".png");
  }

  @Test
  void rulesKeepTheirClicksAndTheirOwnHundredsAndHistoryNamesEachChange() {
    app.link(
        target,
        "code",
        "x",
        "passwordHash",
        SESAME_HASH,
        "rules",
        List.of(
            Map.of("device", List.of("ios"), "percent", 60, "url", URL + "/ios"),
            Map.of("device", List.of("android"), "percent", 60, "url", URL + "/android")));
    app.api("PATCH", "/links/x", "password", "other").expect(200);
    signIn(Service.ADMIN_KEY);
    page.navigate(address + "/console#/links/x");
    button("Rules x").click();
    field("Visitor's device").selectOption("android,mobile");
    field("Visitor's language").press("Enter");
    button("Move up").last().click();
    assertThat(page.locator(".trial"))
        .hasText("Such a visitor gets rule 2 (60%) or the link's own URL (40%).");
    button("Save").click();
    assertThat(page.locator(".history li"))
        .containsText(new String[] {"→ rule 2 (android · 60%)", "Password: replaced", "Created"});
    assertThat(page.locator(".history li")).hasCount(3);
  }

  @Test
  void longNamesAndTargetsFitAPhone() throws IOException {
    String word = "W".repeat(64);
    service.withKey("write");
    Instance owner = app.as(app.api("POST", "/keys", "name", word, "scope", "write").text("key"));
    owner.link(
        "https://" + "w".repeat(60) + ".example/" + word.repeat(4),
        "code",
        word,
        "title",
        word.repeat(4),
        "tags",
        List.of(word),
        "campaign",
        word,
        "externalId",
        word,
        "rules",
        List.of(Map.of("name", word, "percent", 100, "url", URL + word)));
    owner.visit(word).expect(302);
    app.api("POST", "/blocks", "host", "b".repeat(63) + ".example").expect(201);
    service.countClicks();
    var look = new ViewCheck(page, 390, ColorScheme.LIGHT);
    signIn(Service.ADMIN_KEY);
    field("Long URL").fill("example.com/" + word);
    look.check("long-home", ".links li");
    for (String view :
        List.of(
            "links/" + word + " .history li",
            "keys .key",
            "blocks .key",
            "campaigns .name",
            "campaigns/" + word + " .chart",
            "report table")) {
      String[] parts = view.split(" ", 2);
      page.navigate(address + "/console#/" + parts[0]);
      look.check("long-" + parts[0].replace("/" + word, "-one"), parts[1]);
    }
  }
}
