package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.linklet.rig.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms show what they will do to a link, and say why when they do not. */
class LinkFormsTest extends BrowserTest {
  @Test
  void aRenewalAddsToThePresentExpiryAndShowsItFirst() {
    app.link(target, "code", "x", "expiresAt", "2031-06-01T00:00:00Z");
    signIn(Service.ADMIN_KEY);
    button("Renew x").click();
    assertThat(page.locator("dialog")).containsText("will work until 1 Jul 2031, 05:30");
    button("Renew").click();
    assertThat(page.locator(".toast")).hasText("Renewed");
    assertThat(app.api("GET", "/links/x").text("expiresAt")).isEqualTo("2031-07-01T00:00:00Z");
  }

  @Test
  void aLifetimeCountsFromTheStartAndTheResultNamesEveryCondition() {
    signIn(Service.ADMIN_KEY);
    page.getByText("More options").click();
    field("Starts at").fill("2030-06-07T05:30");
    field("Lifetime").selectOption("604800");
    field("Visit limit").fill("3");
    field("Password").fill("p");
    field("Custom code").fill(" pasted\u200b\u00a0");
    String dates = "Works from 7 Jun 2030, 05:30 until 14 Jun 2030, 05:30.";
    assertThat(page.locator(".hint[role=status]")).hasText(dates);
    assertThat(code(shorten())).isEqualTo("pasted");
    assertThat(page.locator(".result"))
        .containsText(dates + " Allows 3 visits. Asks for a password.");
  }

  @Test
  void aDateWithNoTimeEndsALinkAtTheEndOfTheViewersDay() {
    signIn(Service.ADMIN_KEY);
    field("Lifetime").selectOption("date");
    field("Last day").fill("2031-01-31");
    assertThat(page.locator(".hint[role=status]")).hasText("Works until 1 Feb 2031, 00:00.");
    assertThat(app.api("GET", "/links/" + code(shorten())).text("expiresAt"))
        .isEqualTo("2031-01-31T18:30:00Z");
  }

  @Test
  void anEditThatWouldEndOrOpenALinkIsRefused() {
    app.link(target, "code", "x", "maxVisits", 100);
    app.link(target, "code", "locked", "passwordHash", SESAME_HASH);
    signIn(Service.ADMIN_KEY);
    button("Edit x").click();
    app.visit("x").expect(302);
    app.visit("x").expect(302);
    field("Once").check();
    assertThat(field("Show a button")).hasValue("always");
    assertThat(page.locator("dialog .hint[role=status]"))
        .containsText("cannot spend the one visit");
    button("Save").click();
    assertThat(page.locator("dialog")).containsText("2 visits, so Once would end it for good");
    app.visit("x").expect(302);
    button("Cancel").click();

    button("Edit locked").click();
    field("Remove the password").check();
    field("Password").fill("new");
    button("Save").click();
    assertThat(field("Password")).hasAccessibleDescription(Pattern.compile("not both"));
    assertThat(app.api("GET", "/links/locked").body()).contains("\"hasPassword\":true");
  }

  @Test
  void anOutdatedRowChangesNothingAndCatchesUp() {
    app.link(target, "code", "x");
    signIn(Service.ADMIN_KEY);
    button("Edit x").click();
    app.api("DELETE", "/links/x");
    app.link(target + "&theirs", "code", "x");
    field("Target URL").fill(target + "&mine");
    button("Save").click();
    assertThat(page.locator("dialog")).containsText("This link has changed");
    assertThat(app.api("GET", "/links/x").text("url")).endsWith("theirs");
    button("Cancel").click();
    assertThat(page.locator(".links li")).containsText("theirs");

    app.api("DELETE", "/links/x");
    button("Delete x").click();
    button("Delete link").click();
    assertThat(page.locator(".links li")).hasCount(0);
    IntStream.of(412, 404).forEach(this::expectFailedRequests);
  }

  @Test
  void aResultThatComesAfterTheDialogIsClosedStillShows() {
    app.link(target, "code", "x");
    signIn(Service.ADMIN_KEY);
    List<Route> held = new ArrayList<>();
    page.route(url -> url.contains("/links/x"), held::add);
    button("Edit x").click();
    field("Title").fill("Late");
    button("Save").click();
    page.waitForCondition(() -> !held.isEmpty());
    page.keyboard().press("Escape");
    assertThat(page.locator("dialog")).isHidden();
    held.get(0).resume();
    assertThat(page.locator(".links li")).containsText("Late");
  }

  @Test
  void aPasswordOfSpacesNeitherMakesNorLeavesAnOpenLink() {
    app.link(target, "code", "x", "passwordHash", SESAME_HASH);
    signIn(Service.ADMIN_KEY);
    page.getByText("More options").click();
    field("Password").fill("  ");
    field("Long URL").fill(target);
    button("Shorten").click();
    assertThat(field("Password")).hasAccessibleDescription(Pattern.compile("blank"));
    assertThat(app.listed("")).containsExactly("x");

    button("Edit x").click();
    field("Password").fill("  ");
    button("Save").click();
    assertThat(field("Password")).hasAccessibleDescription(Pattern.compile("blank"));
    assertThat(app.api("GET", "/links/x").body()).contains("\"hasPassword\":true");
    expectFailedRequests(400);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void pressingAgainAfterALostReplyMakesOneLink(boolean signedIn) throws Exception {
    if (signedIn) {
      signIn(Service.ADMIN_KEY);
      page.getByText("No links yet").waitFor();
    } else {
      restartWith("BASE_URL=" + address, "ANONYMOUS=true");
      page.navigate(address + "/console");
    }
    page.route(
        url -> url.contains("/api/v1/links"),
        route -> {
          route.fetch();
          route.fulfill(new Route.FulfillOptions().setStatus(504));
        },
        new Page.RouteOptions().setTimes(1));
    field("Long URL").fill(target);
    button("Shorten").click();
    page.getByText("status 504").waitFor();
    expectFailedRequests(504);
    String first = shorten();
    assertThat(app.api("GET", "/links").body()).containsOnlyOnce("shortUrl");
    field("Long URL").fill(target);
    button("Shorten").click();
    assertThat(page.locator(".short-url")).not().hasText(first);
  }

  @Test
  void anErrorReplacesTheLastResultInTheFormsWordsAndInView() {
    page.setViewportSize(390, 500);
    signIn(Service.ADMIN_KEY);
    shorten();
    field("Long URL").fill(target + "\u200b");
    assertThat(page.locator("form .warning")).containsText("zero-width space");
    page.getByText("More options").click();
    field("Lifetime").selectOption("date");
    field("Last day").fill("2030-06-03");
    field("Until what time").fill("05:30");
    field("Starts at").fill("2030-06-04T05:30");
    field("Long URL").fill(target);
    button("Shorten").click();
    assertThat(
            page.getByText(
                "This must come before the link's expiry, 3 Jun 2030, 05:30;"
                    + " choose a later expiry or a longer lifetime"))
        .isInViewport();
    assertThat(page.locator(".result")).hasCount(0);
    expectFailedRequests(400);
  }
}
