package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A later run goes on as the first began. */
class CampaignRecipeTest extends CliTest {
  private static final String TEMPLATE = URL + "?t={Token}";
  private static final String LIST = "Name,Phone,Token\nAda,+441,a\nBo,+442,b\n";
  private static final String LONGER = LIST + "Cy,+443,c\n";

  @Test
  void aColleagueNeedsOnlyTheList() throws IOException {
    createAs(
            service.withKey("write").key(),
            LIST,
            "--id",
            "Phone",
            "--url",
            TEMPLATE,
            "--ttl",
            "2d",
            "--tag",
            "sms")
        .expect(0);
    cli("edit", "--campaign", "spring", "--replace-url", URL, URL + "2?from=sms", "--yes")
        .expect(0);

    assertThat(createAs(service.withKey("editor").key(), LONGER).expect(0).out())
        .contains("Created 1, 2 already there");

    assertThat(links())
        .extracting(link -> link.get("url").asText())
        .containsExactlyInAnyOrder(
            URL + "2?from=sms&t=a", URL + "2?from=sms&t=b", URL + "2?from=sms&t=c");
    assertThat(links())
        .allSatisfy(
            link ->
                assertThat(link.toString())
                    .contains("\"tags\":[\"sms\"]", "\"expiresAt\":\"2030-06-03T12:00:00Z\""));
    assertThat(createAs(service.withKey("write").key(), LONGER).expect(1).err())
        .contains("an editor key");
    assertThat(cli("campaign", "show", "spring").out())
        .containsPattern("rows +3")
        .contains("2?from=sms&t={Token}");
  }

  @Test
  void whatIsToldDifferentlyIsNamedAndNeedsAYes() throws IOException {
    create(LIST).expect(2);
    create(LIST, "--id", "Phone", "--url", TEMPLATE, "--ttl", "2d").expect(0);
    create(
            LIST,
            "--id",
            "PHONE",
            "--url",
            TEMPLATE,
            "--ttl",
            "48h",
            "--type",
            "normal",
            "--no-confirm")
        .expect(0);

    assertThat(create(LONGER, "--id", "Name", "--type", "permanent").expect(1).err())
        .contains(
            "get a second", "type was normal, and is now permanent", "ttl was 172800", "--yes");
    assertThat(links()).hasSize(2);

    create(LONGER, "--title", "Late", "--yes").expect(0);
    assertThat(cli("campaign", "show", "spring").out()).containsPattern("title +Late");
  }

  @Test
  void secretLinksNeedTheirPasswordAndTheirOwnerOrAnAdmin() throws IOException {
    Instance owner =
        app.as(app.api("POST", "/keys", "name", "Mailer", "scope", "write").text("key"));
    String editor = service.withKey("editor").key();
    createAs(owner.key(), "Phone\n1", "--id", "Phone", "--url", URL, "--password", "sesame")
        .expect(0);

    assertThat(create("Phone\n1\n2").expect(1).err()).contains("have a password", "--password");
    assertThat(create("Phone\n2", "--password", "sesam").expect(1).err())
        .contains("not the one that its links have");
    assertThat(createAs(editor, "Phone\n2", "--url", URL).expect(1).err())
        .contains("hidden from this key", "Mailer");
    assertThat(cliAs(editor, "campaign", "results", "spring").expect(1).err())
        .contains("hidden from this key");
    assertThat(links()).hasSize(1);

    create("Phone\n2", "--password", "sesame").expect(0);
    assertThat(owner.listed("campaign=spring")).hasSize(2);
  }

  @Test
  void withRowNumbersOnlyAListThatBeginsAsBeforeIsTaken() throws IOException {
    create(LIST, "--url", URL).expect(0);

    for (String other :
        List.of(
            "Name,Phone,Token\nCy,+443,c\n",
            "Name,Phone,Token\nBo,+442,b\nAda,+441,a\n",
            LONGER.replace("Bo", "Bob"))) {
      assertThat(create(other, "--yes").expect(1).err())
          .contains("does not begin with the 2 rows", "needs --id");
      cli("campaign", "results", "spring", "--list", file(other)).expect(1);
    }
    assertThat(create(LONGER.replace(',', ';')).expect(0).out())
        .contains("Created 1, 2 already there");
  }

  @Test
  void numberedLinksOfAnUnknownListNeedAYes() throws IOException {
    app.link(URL, "campaign", "spring", "externalId", "1");

    assertThat(create(LIST, "--url", URL).expect(1).err())
        .contains("not known which list", "--yes");
    assertThat(create(LIST, "--url", URL, "--yes").expect(0).out())
        .contains("Created 1, 1 already there");
  }

  @Test
  void namesAndAddressesInTwoLetterCasesGetAWarning() throws IOException {
    app.link(URL, "campaign", "Spring");

    assertThat(
            create(
                    "Email\nada@example.com\nAda@example.com\nbo@example.com",
                    "--id",
                    "Email",
                    "--url",
                    URL)
                .expect(0)
                .err())
        .contains("There is a campaign Spring already", "Ada@example.com and ada@example.com");
    assertThat(create("Email\nBO@example.com").expect(0).err())
        .contains("BO@example.com and bo@example.com");
  }

  @Test
  void theResultsWithTheListAreReadyForAReminder() throws IOException {
    Path list = file("\uFEFF" + LONGER.replace(',', ';') + "Di;+444;d\n");
    create(LONGER, "--id", "Phone", "--url", TEMPLATE).expect(0);
    app.link(URL, "campaign", "spring");
    app.visit(app.listed("campaign=spring&externalId=%2B442").get(0));
    service.countClicks();

    Cli reminder = cli("campaign", "results", "spring", "--list", list, "--no-clicked").expect(0);

    assertThat(reminder.out().lines().map(line -> line.replaceFirst("https://[^;]*", "URL")))
        .containsExactly(
            "\uFEFFName;Phone;Token;externalId;shortUrl;status;clicks;firstClickAt;lastClickAt",
            "Ada;+441;a;+441;URL;active;0;;",
            "Cy;+443;c;+443;URL;active;0;;");
    assertThat(reminder.err())
        .contains("results of 2 links", "nor not clicked: 1.", "no row for them: 1.");
    assertThat(
            cli("campaign", "results", "spring", "--clicked", "--json")
                .json()
                .get("externalId")
                .asText())
        .isEqualTo("+442");
    assertThat(cli("campaign", "stats", "spring").expect(0).out()).startsWith("1 clicks");
  }

  @Test
  void aBackupCarriesTheRecipeAndItsTotalsAgreeWithItsRows() throws Exception {
    create(LIST, "--id", "Phone", "--url", TEMPLATE, "--title", "Sale").expect(0);
    String clicked = links().get(0).get("code").asText();
    app.visit(clicked);
    app.visit(clicked);
    service.countClicks();
    JsonNode before = app.api("GET", "/campaigns/spring").json();
    Path backup = folder.resolve("backup.jsonl");
    cli("export", backup).expect(0);

    restartWith();
    cli("import", backup).expect(0);
    service.countClicks();

    assertThat(app.api("GET", "/campaigns/spring").json()).isEqualTo(before);
    assertThat(create(LONGER).expect(0).out()).contains("Created 1, 2 already there");
    assertThat(cli("import", backup).expect(0).err()).contains("another recipe, which stays");
  }

  private Cli create(String list, Object... options) throws IOException {
    return createAs(Service.ADMIN_KEY, list, options);
  }

  private Cli createAs(String key, String list, Object... options) throws IOException {
    return cliAs(
        key,
        Stream.concat(Stream.of("campaign", "create", "spring", file(list)), Stream.of(options))
            .toArray());
  }
}
