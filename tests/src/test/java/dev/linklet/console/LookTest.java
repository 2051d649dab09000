package dev.linklet.console;

import com.microsoft.playwright.Route;
import dev.linklet.rig.Instance;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the views of links and keys against axe and the screen's width. */
class LookTest extends BrowserTest {
  @Test
  void everyViewIsAccessibleAndFits() throws IOException {
    var look = new ViewCheck(page);
    addTraffic();
    page.navigate(address + "/console#key=wrong");
    look.check("sign-in", "text=wrong or has been revoked");
    signIn(service.withKey("admin").key());
    checkShortenForm(look);
    checkLinkDialogs(look);
    checkBulkChange(look);
    checkLongSearch(look);
    page.navigate(address + "/console#/links/spring");
    look.check("link", ".bars");
    page.navigate(address + "/console#/links/spring?id=another");
    look.check("deleted", "text=This link was deleted");
    page.navigate(address + "/console#/report");
    look.check("report", "table");
    checkKeys(look);
    IntStream.of(400, 401, 412).forEach(this::expectFailedRequests);
  }

  private void checkShortenForm(ViewCheck look) throws IOException {
    field("Once").check();
    shorten();
    look.check("home", ".qr img");
    field("Long URL").fill("shop\u200b");
    page.getByText("More options").click();
    button("Shorten").click();
    look.check("options", "[aria-invalid=true]");
  }

  private void checkLinkDialogs(ViewCheck look) throws IOException {
    button("Renew spring").click();
    look.check("renew", "dialog");
    page.keyboard().press("Escape");
    button("Delete spring").click();
    look.check("delete", "dialog");
    page.keyboard().press("Escape");
    button("Edit invoice").click();
    app.api("PATCH", "/links/invoice", "title", "Theirs").expect(200);
    field("Title").fill("Mine");
    button("Save").click();
    look.check("edit", "text=This link has changed");
    page.keyboard().press("Escape");
  }

  private void checkBulkChange(ViewCheck look) throws IOException {
    page.navigate(address + "/console#/?owner=admin");
    button("Select all that match").click();
    look.check("selection", ".selection .row");
    button("Renew selected").click();
    look.check("bulk-form", "dialog");
    button("Continue").click();
    look.check("bulk-count", "text=New expiry");
  }

  private void checkLongSearch(ViewCheck look) throws IOException {
    page.route(
        Pattern.compile("tag=needle"),
        route ->
            route.fulfill(new Route.FulfillOptions().setBody("{\"links\":[],\"next\":\"older\"}")));
    page.navigate(address + "/console#/?tag=needle");
    button("Stop searching").click();
    look.check("search", "text=Older links may match");
  }

  private void checkKeys(ViewCheck look) throws IOException {
    page.navigate(address + "/console#/keys");
    look.check("keys", ".key");
    button("Revoke admin").click();
    look.check("revoke", "dialog");
    page.keyboard().press("Escape");
    page.evaluate("sessionStorage.clear()");
    button("Create key").click();
    look.check("sign-in-again", "dialog [name=key]");
  }

  private void addTraffic() {
    service.clock.advance(Duration.ofDays(-20));
    app.link("https://example.com/winter", "code", "winter", "ttl", "1d");
    app.link(
        "https://shop.example.com/sale/spring?utm_source=newsletter&utm_medium=email&utm_campaign=spring",
        "code",
        "spring",
        "title",
        "Spring sale",
        "campaign",
        "spring-mail",
        "externalId",
        "order-42",
        "tags",
        List.of("promo"));
    var random = new Random(4);
    List<String> referrers = List.of("", "", "https://mail.example/", "https://news.example/");
    for (int day = 0; day < 20; day++) {
      service.clock.advance(Duration.ofDays(1));
      for (int n = 5 + random.nextInt(30); n > 0; n--) {
        app.visit(
            "spring",
            "referer",
            referrers.get(random.nextInt(4)),
            "user-agent",
            random.nextInt(3) > 0
                ? Instance.BROWSER
                : "Mozilla/5.0 (Windows NT 10.0; rv:150.0) Gecko/20100101 Firefox/150.0");
      }
    }
    app.link(
        "https://files.example.com/invoice.pdf",
        "code",
        "invoice",
        "type",
        "once",
        "confirm",
        true);
    app.link(
        "https://example.com/board",
        "code",
        "board",
        "type",
        "permanent",
        "password",
        "p",
        "maxVisits",
        12);
    service.withKey("write");
    service.countClicks();
    service.clock.advance(Duration.ofSeconds(1));
  }
}
