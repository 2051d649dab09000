package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class CampaignResultsTest extends CliTest {
  @Test
  void resultsAndTotalsSayWhoClicked() throws IOException {
    String clicked = app.link(URL, "campaign", "spring", "externalId", "+447700900001");
    String ignored = app.link(URL, "campaign", "spring", "externalId", "=2");
    app.link(URL, "campaign", "other");
    app.visit(clicked);
    service.clock.advance(Duration.ofHours(1));
    app.visit(clicked);
    service.countClicks();

    Path results = folder.resolve("results.csv");
    cli("campaign", "results", "spring", "--out", results).expect(0);
    assertThat(Files.readAllLines(results))
        .startsWith("externalId,shortUrl,status,clicks,firstClickAt,lastClickAt")
        .hasSize(3)
        .contains(
            "+447700900001,"
                + Service.BASE_URL
                + "/"
                + clicked
                + ",active,2,2030-06-01T12:00:00Z,2030-06-01T13:00:00Z",
            "'=2," + Service.BASE_URL + "/" + ignored + ",active,0,,");
    assertThat(cli("campaign", "results", "spring").expect(0).out())
        .isEqualTo(Files.readString(results));
    assertThat(
            cli("campaign", "results", "other", "--json").expect(0).json().get("status").asText())
        .isEqualTo("active");
    assertThat(cli("campaign", "show", "spring").expect(0).out())
        .containsPattern("clickRate +50.0%");
    assertThat(cli("campaign", "show", "spring", "--json").expect(0).out())
        .contains("\"links\":2,\"linksClicked\":1,\"clicks\":2");
  }

  @Test
  void anUnknownCampaignIsAnErrorAndKeepsEarlierResults() throws IOException {
    Path results = file("earlier");
    cli("campaign", "results", "sprang", "--out", results).expect(1);
    assertThat(cli("campaign", "show", "a b").expect(1).err()).contains("letters, digits");
    assertThat(results).hasContent("earlier");
  }

  @Test
  void aCampaignIsListedUntilItIsEmptyAndDeleted() throws IOException {
    String code = app.link(URL, "campaign", "spring");
    cli("campaign", "delete", "spring").expect(1);
    assertThat(cli("campaign", "list").expect(0).out()).contains("spring");
    app.api("DELETE", "/links/" + code).expect(204);
    cli("campaign", "delete", "spring").expect(0);
    assertThat(cli("campaign", "list", "--json").expect(0).json()).isEmpty();
  }
}
