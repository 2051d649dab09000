package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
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
        .containsPattern("clickRate +50.0%")
        .containsPattern("owner +admin");
    assertThat(cli("campaign", "show", "spring", "--json").expect(0).out())
        .contains("\"links\":2,\"linksClicked\":1,\"clicks\":2");
  }

  /** For the full size, run with {@code -Dcampaign.links=10000}. */
  @Test
  void totalsAndResultsAreExactHoweverTheLinesAreDelivered() throws IOException {
    int size = Integer.getInteger("campaign.links", 400);
    int opened = size * 3 / 10;
    List<String> codes =
        app.links(
            size,
            n ->
                Map.of(
                    "url",
                    URL,
                    "type",
                    "once",
                    "direct",
                    true,
                    "campaign",
                    "spring",
                    "externalId",
                    "id" + n));
    Parallel.run(
        size,
        4,
        n -> service.either(n).visit(codes.get(n), "user-agent", "WhatsApp/2").expect(200));
    Parallel.run(
        opened,
        4,
        n -> service.either(n).visit(codes.get(n), "user-agent", Instance.BROWSER).expect(302));
    var random = new Random(3);
    for (int parts : List.of(3, 5)) {
      var lines = new ArrayList<>(service.log);
      Collections.shuffle(lines, random);
      List<List<String>> batches = Concurrently.chunks(lines, lines.size() / parts);
      Parallel.run(
          batches.size(),
          2,
          n -> {
            service.countClicks(batches.get(n));
            return n;
          });
    }
    assertThat(app.api("GET", "/campaigns/spring").body())
        .contains(
            "\"links\":%s,\"linksClicked\":%s,\"clicks\":%s,".formatted(size, opened, opened),
            "\"liveLinks\":%s,\"liveLinksClicked\":%s,".formatted(size, opened));
    assertThat(cli("campaign", "results", "spring").expect(0).out().lines().skip(1).sorted())
        .containsExactlyElementsOf(
            IntStream.range(0, size)
                .mapToObj(
                    n ->
                        "id%s,%s/%s,%s"
                            .formatted(
                                n,
                                Service.BASE_URL,
                                codes.get(n),
                                n < opened
                                    ? "used,1,2030-06-01T12:00:00Z,2030-06-01T12:00:00Z"
                                    : "active,0,,"))
                .sorted()
                .toList());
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
