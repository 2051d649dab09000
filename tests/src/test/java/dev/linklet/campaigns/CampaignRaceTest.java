package dev.linklet.campaigns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CampaignRaceTest extends ServerTest {

  @ParameterizedTest
  @CsvSource({"PutItem,reservation#,DELETE", "UpdateItem,campaign#,POST"})
  void aCreateThatRacesWithTheDeleteKeepsItsCampaign(
      String operation, String item, String interruption) {
    emptyCampaign(app, "spring");
    Runnable create = () -> service.second.link(URL, "campaign", "spring", "externalId", "new");
    Runnable delete = () -> app.api("DELETE", "/campaigns/spring");
    var pending = new AtomicBoolean(true);
    dynamo.fail(
        call -> {
          if (call.operation().equals(operation)
              && call.body().toString().contains(item)
              && pending.getAndSet(false)) {
            (interruption.equals("POST") ? create : delete).run();
          }
          return DynamoProxy.Fault.NONE;
        });
    (interruption.equals("POST") ? delete : create).run();

    assertThat(app.listed("campaign=spring")).hasSize(1);
    app.api("GET", "/campaigns/spring").expect(200);
  }

  @Test
  void aLinkThatTheIndexDoesNotShowYetKeepsItsCampaign() {
    String first = app.link(URL, "campaign", "spring");
    app.api("DELETE", "/campaigns/spring").expect(409);
    app.link(URL, "campaign", "spring");
    app.api("DELETE", "/links/" + first).expect(204);
    dynamo.fail(_call -> DynamoProxy.Fault.STALE);
    app.api("DELETE", "/campaigns/spring").expect(204);
    dynamo.heal();

    assertThat(app.api("GET", "/campaigns").body()).contains("spring");
    service.clock.advance(Duration.ofDays(8));
    service.purge();
    app.api("GET", "/campaigns/spring").expect(200);
  }

  private static String emptyCampaign(Instance owner, String name) {
    String code = owner.link(URL, "campaign", name);
    owner.api("DELETE", "/links/" + code).expect(204);
    return code;
  }

  @Test
  void twentyRacingCreatesWithOneExternalIdGiveOneLink() {
    List<Reply> replies =
        Parallel.atOnce(
            20,
            n ->
                service
                    .either(n)
                    .create(
                        "url",
                        URL,
                        "title",
                        "T" + n,
                        "campaign",
                        "spring",
                        "externalId",
                        "+447700900001"));
    assertThat(Parallel.statuses(replies)).isEqualTo(Map.of(201, 1L, 200, 19L));
    assertThat(replies)
        .extracting(reply -> reply.text("code"))
        .containsOnly(app.listed("campaign=spring").get(0));
    service.countClicks();
    assertThat(app.api("GET", "/campaigns/spring").body()).contains("\"links\":1,");
    assertThat(service.log.toString()).doesNotContain("447700900001");
  }
}
