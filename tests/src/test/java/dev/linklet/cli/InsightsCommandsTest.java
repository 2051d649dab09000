package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InsightsCommandsTest extends CliTest {
  @BeforeEach
  void click() {
    app.link(URL + "?utm_source=sms", "code", "sale", "title", "=Sale", "campaign", "spring");
    app.link(URL, "code", "menu");
    app.visit("sale");
    service.clock.advance(Duration.ofDays(1));
    Stream.of("sale", "sale", "menu").forEach(app::visit);
    service.countClicks();
  }

  @Test
  void insightsPrintsTotalsAChartAndTablesOrCsv() throws IOException {
    assertThat(
            cli("insights", "--from", "2030-06-02", "--compare", "--group-by", "link,utm-source")
                .expect(0)
                .out())
        .contains(
            "Clicks    3 (+200% on 1 before)",
            "####", Service.BASE_URL + "/sale", "By utmSource", "(none)");
    assertThat(
            cli("insights", "--from", "2030-06-02", "--link", "sale", "--format", "csv")
                .expect(0)
                .out()
                .lines())
        .contains("total,,2,1,0,,", "series,2030-06-02T00:00:00Z,2,1,,,")
        .anyMatch(row -> row.endsWith("/sale,'=Sale"));
    assertThat(
            cli("insights", "--utm-source", "(none)", "--json")
                .expect(0)
                .json()
                .at("/totals/clicks")
                .asInt())
        .isOne();
    assertThat(cli("insights", "--campaign", "").err()).contains("--campaign is empty");
  }

  @Test
  void eventsWritesEachClickAsCsvOrJsonLines() throws IOException {
    Path csv = folder.resolve("clicks.csv");
    Path lines = folder.resolve("clicks.jsonl");

    assertThat(cli("events", "--out", csv).expect(0).err()).contains("Wrote 4 clicks");
    cli("events", "--campaign", "spring", "--out", lines).expect(0);

    assertThat(Files.readAllLines(csv))
        .hasSize(5)
        .first()
        .asString()
        .contains("id,type,time,link,code,visitor,campaign,");
    assertThat(Files.readAllLines(lines))
        .map(line -> Reply.parse(line).get("code").asText())
        .containsExactly("sale", "sale", "sale");
  }

  @Test
  void aShareNeedsAFilterOrAllAndItsTokenWorksUntilItIsDeleted() throws IOException {
    assertThat(cli("shares", "create", "Everything").expect(2).err()).contains("--all");
    JsonNode share =
        cli("shares", "create", "Spring", "--campaign", "spring", "--ttl", "7d", "--json")
            .expect(0)
            .json();
    String token = share.get("token").asText();

    assertThat(cli("shares").expect(0).out())
        .contains("Spring", "2030-06-09")
        .doesNotContain(token);
    assertThat(cliAs(token, "insights").expect(0).out()).contains("Clicks    3");

    cli("shares", "delete", share.get("id").asText()).expect(0);
    assertThat(cliAs(token, "insights").expect(1).err()).contains("a valid key");
  }
}
