package dev.linklet.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.table.Item;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How long clicks and totals last. */
@Tag("long")
class RetentionTest extends ServiceTest {
  @Test
  void byDefaultClicksOutlastTheirLinkForEverAndItsTotalGoesWithIt() {
    app.visit(app.link(URL, "ttl", "1d"));
    service.countClicks();
    pass(4000);
    assertThat(service.items()).isEmpty();
    assertThat(firstDay()).contains("\"created\":1,\"clicks\":1,", URL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"logged", "its line is lost"})
  void aRenewedLinkKeepsItsClicks(String renewal) throws Exception {
    restartWith("STATS_RETENTION=100d");
    String code = app.link(URL, "ttl", "1d");
    app.visit(code);
    service.countClicks();
    app.api("PATCH", "/links/" + code, "type", "permanent").expect(200);
    if (renewal.equals("logged")) {
      service.countClicks();
    }
    pass(300);
    assertThat(app.api("GET", "/links/" + code).json().get("clicks").asInt()).isEqualTo(1);
    assertThat(firstDay()).contains("\"clicks\":1,");
  }

  @Test
  void aSetRetentionCountsFromTheExpiryAndSparesACampaignsFiguresUntilItIsDeleted()
      throws Exception {
    restartWith("STATS_RETENTION=100d");
    Reply alone = app.create("url", URL, "ttl", "1d");
    Reply member = app.create("url", URL, "ttl", "1d", "campaign", "spring");
    Stream.of(alone, member).forEach(link -> app.visit(link.text("code")));
    service.countClicks();
    pass(100);
    assertThat(firstDay()).contains("\"created\":2,\"clicks\":2,");

    pass(2);
    assertThat(firstDay()).contains("\"created\":0,\"clicks\":0,");
    assertThat(service.textOfFiles(""))
        .doesNotContain(alone.text("id"), "example.com", member.text("code"));
    assertThat(app.api("GET", "/campaigns/spring").body())
        .contains("\"links\":1,\"linksClicked\":1,\"clicks\":1,");
    assertThat(app.api("GET", "/campaigns/spring/stats?to=2030-06-01").json().get("clicks").asInt())
        .isEqualTo(1);

    app.api("DELETE", "/campaigns/spring").expect(204);
    pass(8);
    assertThat(service.textOfFiles("")).doesNotContain(member.text("id"));
  }

  @Test
  void aTableThatWasPutBackGetsItsTotalsAgain() {
    String code = app.link(URL);
    app.visit(code);
    service.countClicks();
    List<Item> backup = service.dependencies().table().everything(null, 100).items();
    app.visit(code);
    service.countClicks();
    backup.forEach(service::store);
    service.keepUp();
    assertThat(app.api("GET", "/links/" + code).json().get("clicks").asInt()).isEqualTo(2);
  }

  private void pass(int days) {
    service.clock.advance(Duration.ofDays(days));
    service.purge();
    service.fold();
  }

  private String firstDay() {
    return app.api("GET", "/reports/daily?date=2030-06-01").expect(200).body();
  }
}
