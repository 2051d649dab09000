package dev.linklet.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.local.server.ServerProcess;
import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.ServerTest;
import dev.linklet.rig.Servers;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class HistoryStorageTest extends ServerTest {

  @Test
  void anEraseLeavesNothingAndAReplayBringsNothingBack() {
    String code =
        app.link(
            URL + "/private1",
            "title",
            "private2",
            "campaign",
            "spring",
            "externalId",
            "private3",
            "tags",
            List.of("private4"));
    app.link(URL + "/kept");
    app.visit(code);
    app.api("PATCH", "/links/" + code, "url", URL + "/private5").expect(200);
    app.visit(code);
    service.countClicks();
    service.clock.advance(Duration.ofDays(1));
    app.visit(code);
    app.api("DELETE", "/links/" + code + "?erase=true").expect(204);
    assertThat(service.items().toString())
        .doesNotContain("private", "reservation#")
        .contains("/kept");
    service.countClicks();
    assertThat(service.items().toString()).doesNotContain("private");
    try (var redis = new Jedis(ServerProcess.LOOPBACK, Servers.REDIS.port())) {
      assertThat(redis.keys("*" + service.table + "*").stream().map(redis::get).toList().toString())
          .doesNotContain("private")
          .contains("/kept");
    }
    app.api("POST", "/links/" + code + "/restore").expect(404);
  }

  @Test
  void aCreateCostsOneCallAndAnEditFour() {
    String link = "/links/" + app.link(URL);
    dynamo.calls.clear();
    app.link(URL);
    app.api("PATCH", link, "title", "T").expect(200);
    assertThat(dynamo.calls)
        .extracting(DynamoProxy.Call::operation)
        .containsExactly("PutItem", "GetItem", "PutItem", "UpdateItem", "BatchGetItem");
  }
}
