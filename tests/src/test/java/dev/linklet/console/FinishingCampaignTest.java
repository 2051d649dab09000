package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Dialog;
import dev.linklet.rig.Reply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A campaign goes on as it began, whoever comes back to it. */
class FinishingCampaignTest extends CampaignBrowserTest {
  private static final int PEOPLE = 2000;
  private static final String SALE = "https://shop.example/sale";
  private static final String SUMMER = "https://shop.example/summer?from=sms";

  @Test
  void anInterruptedUploadIsFinishedRetargetedAndFollowedUp() throws IOException {
    String list =
        IntStream.range(0, PEOPLE)
            .mapToObj(n -> "Person %1$s,+44%1$s,t%1$s\n".formatted(n))
            .collect(joining("", "Name,Phone,Token\n", ""));
    var calls = new AtomicInteger();
    page.route(
        Pattern.compile("/batch"),
        route -> {
          // The twelfth batch is stored, and gets no answer.
          if (calls.incrementAndGet() == 13) {
            route.fetch();
          } else {
            route.resume();
          }
        });
    page.onDialog(Dialog::accept);
    signIn(service.withKey("write").key(), "/new-campaign");
    field("Name").fill("spring");
    prepare(list, TEMPLATE);
    field("Lifetime").selectOption("604800");
    button("Make the links").click();
    page.getByText("1,100 of 2,000 rows done").waitFor();
    assertThat(field("Target URL")).isHidden();
    page.waitForCondition(() -> calls.get() == 13);
    button("Stop").click();
    assertThat(page.locator("main"))
        .containsText(
            "1,100 of 2,000 rows done. Stopped. The links that were made stay, and 100 more rows"
                + " may have got theirs.");
    page.reload();
    assertThat(field("Target URL")).hasValue(TEMPLATE);
    assertThat(field("Lifetime")).hasValue("604800");

    signIn(service.withKey("editor").key(), "/new-campaign");
    field("Name").fill("spring");
    upload(list.replace(',', ';'));
    assertThat(field("Recipient's id")).hasValue("Phone");
    button("Make the links").click();
    button("Download merge file").waitFor();
    assertThat(page.locator(".figure"))
        .hasText(new String[] {"800Made", "1,200Already there", "0Failed"});

    retarget();
    app.visit(app.listed("campaign=spring&externalId=%2B447").get(0));
    service.countClicks();
    page.navigate(address + "/console#/campaigns/spring");
    button("Download results").click();
    upload(list);
    field("Who").selectOption("unclicked");
    page.getByText("Unchanged, for a mail").waitFor();
    List<String> reminder = download("Download");

    Map<String, JsonNode> links = linksById();
    assertThat(links)
        .hasSize(PEOPLE)
        .allSatisfy(
            (id, link) ->
                assertThat(List.of(link.get("url").asText(), link.get("expiresAt").asText()))
                    .containsExactly(SUMMER + "&t=t" + id.substring(3), "2030-06-08T12:00:00Z"));
    assertThat(reminder.subList(1, reminder.size()))
        .containsExactlyElementsOf(
            IntStream.range(0, PEOPLE)
                .filter(n -> n != 7)
                .mapToObj(
                    n ->
                        "Person %1$s,+44%1$s,t%1$s,+44%1$s,%2$s,active,0,,"
                            .formatted(n, links.get("+44" + n).get("shortUrl").asText()))
                .toList());
    assertThat(recipeUrl()).isEqualTo(SUMMER + "&t={Token}");
  }

  @Test
  void whatDiffersIsNamedAndRowNumbersTakeNoOtherList() throws IOException {
    openForm();
    upload("Name\nAda\n");
    field("Recipient's id").selectOption("The row's number");
    field("Target URL").fill(SALE);
    field("Once").check();
    button("Make the links").click();
    page.getByText("Open the campaign").click();
    page.getByText("Add recipients").click();
    assertThat(field("Once")).isChecked();

    upload("Name\nBo\n");
    page.locator(".preview").waitFor();
    button("Make the links").click();
    assertThat(page.locator(".error:not(:empty)")).containsText("does not begin with the 1 row");

    upload("Name\nAda\nBo\n");
    page.getByText("2 recipients").waitFor();
    field("Normal").check();
    button("Make the links").click();
    assertThat(page.locator("dialog")).containsText("Type: once → normal");
    field("Make the missing links").selectOption("earlier");
    button("Continue").click();
    List<String> merge = download("Download merge file");
    assertThat(app.listed("type=once")).hasSize(2);

    page.getByText("Open the campaign").click();
    button("Download results").waitFor();
    button("Download merge file").click();
    upload("Name\nAda\nBo\n");
    page.getByText("Unchanged, for a mail").waitFor();
    assertThat(download("Download")).isEqualTo(merge);

    signIn(service.withKey("editor").key(), "/campaigns/spring");
    assertThat(page.locator("main")).containsText("secret, and hidden from this key");
  }

  @Test
  void twinsInLetterCaseGetAWarningAndAnUndoTakesTheRecipeBack() {
    app.link(SALE, "campaign", "Spring");
    openForm();
    prepare("Phone,Token\nada@example.com,t0\nADA@example.com,t1\n", TEMPLATE);
    button("Make the links").click();
    assertThat(page.locator("dialog")).containsText("There is a campaign Spring already");
    assertThat(page.locator("dialog")).containsText("ADA@example.com and ada@example.com");
    assertThat(app.listed("campaign=spring")).isEmpty();
    button("Make them").click();
    button("Download merge file").waitFor();

    retarget();
    assertThat(recipeUrl()).startsWith(SUMMER);
    button("Undo").click();
    button("Put back 2 links").click();
    assertThat(page.locator("main")).containsText("Put back 2 links.");
    assertThat(recipeUrl()).isEqualTo(TEMPLATE);
  }

  private void retarget() {
    page.navigate(address + "/console#/?campaign=spring");
    button("Select all that match").click();
    button("Retarget selected").click();
    field("Old start").fill(SALE);
    field("New start").fill(SUMMER);
    button("Continue").click();
    assertThat(page.locator(".example")).containsText("And after: " + SUMMER + "&t=t");
    page.locator("dialog[open] button[type=submit]").click();
    page.getByText(Pattern.compile("^Retargeted")).waitFor();
  }

  private String recipeUrl() {
    return app.api("GET", "/campaigns/spring").json().at("/recipe/url").asText();
  }

  private Map<String, JsonNode> linksById() {
    var links = new ArrayList<JsonNode>();
    for (String cursor = ""; cursor != null; ) {
      Reply found = app.api("GET", "/links?limit=1000&cursor=" + cursor);
      found.json().get("links").forEach(links::add);
      cursor = found.text("next");
    }
    return links.stream().collect(toMap(link -> link.get("externalId").asText(), link -> link));
  }
}
