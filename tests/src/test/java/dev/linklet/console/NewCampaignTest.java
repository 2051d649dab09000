package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.microsoft.playwright.Route;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NewCampaignTest extends CampaignBrowserTest {
  private static final Pattern BATCH = Pattern.compile("/batch");

  @Test
  void aListBecomesLinksAndAMergeFile() throws IOException {
    openForm();

    prepare(
        """
        Name,Phone,Token,Code
        "Lee, Zoë",+447700900001,a&b (ü),SALE
        =1+1,+44 7700 900002,-5,SALE
        <b>Twin</b>,+447700900001,c,SALE
        Short,4.47701E+11,d,SALE
        Nobody,,e,SALE
        Stray,comma,+447700900003,f,SALE
        """,
        TEMPLATE);
    assertThat(page.locator(".preview")).containsText("t=a%26b%20%28%C3%BC%29");
    assertThat(page.locator(".preview")).containsText("<b>Twin</b>");
    assertThat(page.locator(".failed-rows")).containsText("4 rows get no link");
    field("Once").check();
    page.getByText("More options").click();
    field("Tags").fill("sms");
    field("Starts at").fill("2030-06-07T05:30");
    button("Make the links").click();

    List<String> merge = download("Download merge file");
    JsonNode first = linkOf("%2B447700900001");
    assertThat(merge)
        .containsExactly(
            "Name,Phone,Token,Code,shortUrl,error",
            "\"Lee, Zoë\",+447700900001,a&b (ü),SALE," + first.path("shortUrl").asText() + ",",
            "'=1+1,+44 7700 900002,-5,SALE,"
                + linkOf("%2B44%207700%20900002").path("shortUrl").asText()
                + ",",
            "<b>Twin</b>,+447700900001,c,SALE,,Phone is the same on line 2 and line 4; each"
                + " recipient needs an id of their own",
            "Short,4.47701E+11,d,SALE,,\"Phone is 4.47701E+11, a number that a spreadsheet has"
                + " shortened; format the column as text\"",
            "Nobody,,e,SALE,,\"Phone is empty, and each recipient needs an id\"",
            "Stray,comma,+447700900003,f,,The row has more cells than the header; put quotes around"
                + " a cell that holds the separator");
    assertThat(first.path("url").asText())
        .isEqualTo("https://shop.example/sale?t=a%26b%20%28%C3%BC%29");
    assertThat(first.path("type").asText()).isEqualTo("once");
    assertThat(first.path("confirm").asBoolean()).isTrue();
    assertThat(first.toString())
        .contains("\"tags\":[\"sms\"]", "\"expiresAt\":\"2030-07-07T00:00:00Z\"");
    assertThat(page.locator(".figure"))
        .hasText(new String[] {"2Made", "0Already there", "4Failed"});
  }

  @Test
  void aKnownIdGetsItsLinkOnlyIfThatIsUsableAndLeadsToTheRowsTarget() throws IOException {
    app.link(
        "https://shop.example/1",
        "campaign",
        "spring",
        "externalId",
        "1",
        "code",
        "old",
        "ttl",
        "1h");
    member("2", "https://shop.example/elsewhere", "moved");
    member("3", "https://shop.example/grüße", "kept");
    service.clock.advance(Duration.ofHours(2));
    openForm();
    upload(
        """
        Page,shortUrl,error
        https://shop.example/1,stale,
        https://shop.example/2,stale,
        https://shop.example/grüße,,stale
        """);
    field("Target URL").fill("{page}");
    page.locator(".preview").waitFor();
    expectRefusal("Recipient's id", "Choose the column");
    field("Recipient's id").selectOption("The row's number");
    button("Make the links").click();
    assertThat(page.locator("dialog")).containsText("The ids are row numbers");
    button("Make them").click();
    assertThat(download("Download merge file"))
        .containsExactly(
            "Page,shortUrl,error",
            "https://shop.example/1,,its link old is expired; edit or delete that link",
            "https://shop.example/2,,\"url differs: the link that has this externalId leads to"
                + " another target; change or delete that link, or send another externalId\"",
            "https://shop.example/grüße," + address + "/kept,");
  }

  @Test
  void aSecondRunThatAsksForMoreGivesOutNoWeakerLink() throws IOException {
    member("1", "https://shop.example/sale?t=a", "open");
    openForm();
    prepare("Phone,Token\n1,a\n", TEMPLATE);
    field("Once").check();
    button("Make the links").click();
    assertThat(download("Download merge file").get(1))
        .startsWith("1,a,,")
        .contains("has no limit on its visits");
    assertThat(page.locator("h1")).hasText("No row got a link");
  }

  @Test
  void aSecondRunOnAnotherDomainKnowsItsEncodedTargets() throws Exception {
    restartWith("BASE_URL=" + address, "DOMAINS=go.example.org");
    String url = "https://shop.example/grüße";
    app.link(url, "campaign", "spring", "externalId", "1", "domain", "go.example.org");
    openForm();
    prepare("Phone,Page\n1," + url, "{Page}");
    button("Make the links").click();
    assertThat(download("Download merge file").get(1)).contains("//go.example.org").endsWith(",");
  }

  @Test
  void aRunRidesOut503sAndContinuesAfterALostConnection() throws IOException {
    var calls = new AtomicInteger();
    page.route(
        BATCH,
        route -> {
          switch (calls.incrementAndGet()) {
            case 2 -> route.fulfill(new Route.FulfillOptions().setStatus(503));
            case 3 -> answerWithOneLinkUnavailable(route);
            case 5 -> {
              route.fetch();
              route.abort();
            }
            default -> route.resume();
          }
        });
    openForm();
    prepare(
        IntStream.range(0, 120)
            .mapToObj(n -> n + ",t" + n + "\n")
            .collect(Collectors.joining("", "Phone,Token\n", "")),
        TEMPLATE);
    button("Make the links").click();
    assertThat(page.locator("main [role=status]:has-text('rows done')"))
        .containsText("100 of 120 rows done. The service cannot be reached");
    button("Continue").click();

    assertThat(
            download("Download merge file").stream()
                .skip(1)
                .map(row -> code(row.split(",", -1)[2])))
        .hasSize(120)
        .containsExactlyInAnyOrderElementsOf(app.listed("campaign=spring&limit=1000"));
    assertThat(page.locator(".figure"))
        .hasText(new String[] {"99Made", "21Already there", "0Failed"});
    expectFailedRequests(503);
    expectedErrors.add("ERR_FAILED");
  }

  @Test
  void stoppingEndsTheRetries() {
    page.route(
        BATCH,
        route -> {
          if (route.request().postData().contains("dryRun")) {
            route.resume();
          } else {
            route.fulfill(new Route.FulfillOptions().setStatus(503));
          }
        });
    openForm();
    prepare("Phone,Token\n1,a\n", TEMPLATE);
    button("Make the links").click();
    page.getByText("0 of 1 row done. The service is busy").waitFor();
    button("Stop").click();
    assertThat(page.locator("h1")).hasText("spring is not finished");
    button("Back to the form").click();
    assertThat(field("Target URL")).hasValue(TEMPLATE);
    expectFailedRequests(503);
  }

  @Test
  void aRowThatIsTooLargeFailsAlone() {
    openForm();
    prepare("Phone,Token\n1,a\n2,b\n3,c\n4,d\n5,e\n6," + "x".repeat(1_100_000), TEMPLATE);
    button("Make the links").click();
    button("Download merge file").waitFor();
    assertThat(page.locator(".failed-rows li")).hasText("Line 7: The row is too large to send");
    assertThat(app.listed("campaign=spring")).hasSize(5);
    expectFailedRequests(413);
  }

  @Test
  void aMistakeThatWouldFailEveryRowIsShownBeforeAnythingIsMade() {
    openForm();
    expectRefusal("Recipient list", "Choose a CSV or .xlsx file");
    prepare("Phone,Token\n1,a\n", "https://shop.example/{Coupon}");
    expectRefusal("Target URL", "no column named Coupon. Its columns are Phone, Token.");
    field("Target URL").fill("https://shop.example/{Token");
    expectRefusal("Target URL", "A brace is not part");
    field("Target URL").fill("javascript:{Token}");
    expectRefusal("Target URL", "http");
    field("Target URL").fill(TEMPLATE);
    field("Name").fill("spring sale");
    expectRefusal("Name", "letters");
    assertThat(app.listed("")).isEmpty();
  }

  private void expectRefusal(String label, String reason) {
    button("Make the links").click();
    assertThat(page.locator("#" + field(label).getAttribute("aria-describedby")))
        .containsText(reason);
  }

  private JsonNode linkOf(String encodedId) {
    return app.api("GET", "/links?campaign=spring&externalId=" + encodedId).json().at("/links/0");
  }

  /** The link is made, as it may be when the store's reply is lost. */
  private static void answerWithOneLinkUnavailable(Route route) {
    JsonNode answer = Reply.parse(route.fetch().text());
    ((ArrayNode) answer.path("results"))
        .set(7, Instance.object("status", 503, "error", Map.of("detail", "Try again")));
    route.fulfill(new Route.FulfillOptions().setBody(answer.toString()));
  }
}
