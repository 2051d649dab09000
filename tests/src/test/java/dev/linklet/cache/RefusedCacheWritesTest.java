package dev.linklet.cache;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.linklet.core.cache.CacheEntry;
import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.item.VisitStore;
import dev.linklet.local.server.RedisServer;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import dev.linklet.rig.Servers;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.Jedis;

/** Redis answers reads, but refuses writes. */
class RefusedCacheWritesTest extends ServerTest {
  private RedisServer redis;
  private Jedis admin;
  private List<String> codes;

  @BeforeEach
  void cacheThreeOpenLinks() throws Exception {
    redis = RedisServer.start(Servers.folder("redis"));
    admin = new Jedis(ServerProcess.LOOPBACK, redis.port());
    restartWith("REDIS_URL=" + redis.url());
    codes = List.of(app.link(URL), app.link(URL), app.link(URL));
  }

  @AfterEach
  void stopRedis() {
    admin.close();
    redis.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"full", "no scripts"})
  void anEntryThatCannotBeReplacedIsDeleted(String trouble) {
    if (trouble.equals("full")) {
      fillRedis();
    } else {
      admin.aclSetUser("default", "-eval");
    }
    closeAllThree();
    assertThat(visitAll(service.second)).containsExactly(404, 200, 302);
    service.second.visit(codes.get(2)).expect(410);

    dynamo.fail(_call -> Fault.ERROR_500);
    service.clock.advance(Duration.ofMinutes(2));
    assertThat(visitAll(service.instance())).containsOnly(503);
  }

  @Test
  void aFullRedisKeepsWhatIsStillRightForAnOutage() {
    fillRedis();
    service.clock.advance(Duration.ofMinutes(2));
    assertThat(visitAll(app)).containsOnly(302);
    dynamo.fail(_call -> Fault.ERROR_500);
    assertThat(visitAll(service.second)).containsOnly(302);
  }

  @Test
  void aSlowReaderCannotPutBackWhatAFullRedisDeleted() {
    Dependencies reader = service.dependencies();
    LinkAddress address = LinkAddress.of(new Code(codes.get(0)));
    CacheEntry old =
        CacheEntry.of(new VisitStore(reader.table()).read(address), service.clock.instant());
    fillRedis();
    app.api("DELETE", "/links/" + codes.get(0)).expect(204);
    admin.configSet("maxmemory", "0");
    reader.cache().fill(address, old);
    app.visit(codes.get(0)).expect(404);
  }

  @Test
  void anInstanceThatHasSeenAChangeNeverServesTheOldEntry() {
    becomeReplica();
    closeAllThree();
    // Its first refused write tells the instance not to trust even fresh entries.
    app.visit("unknown").expect(404);
    assertThat(visitAll(app)).containsExactly(404, 200, 302);
    app.visit(codes.get(2)).expect(410);

    dynamo.fail(_call -> Fault.ERROR_500);
    assertThat(visitAll(app)).as("fresh").containsOnly(503);
    service.clock.advance(Duration.ofMinutes(2));
    assertThat(visitAll(app)).as("stale").containsOnly(503);
  }

  @Test
  void anAnswerSaysUntilWhenAnEntryThatStayedMayOpen() {
    String path = "/links/" + codes.get(0);
    String kept = service.clock.instant().plus(Duration.ofDays(1)).toString();
    String once = app.link(URL, "type", "once");
    service.clock.advance(Duration.ofHours(1));
    fillRedis();
    assertThat(staleUntil(app.api("DELETE", "/links/" + codes.get(1))))
        .as("it was deleted")
        .isNull();
    admin.configSet("maxmemory", "0");
    becomeReplica();
    assertThat(staleUntil(app.api("PATCH", path, "title", "Same target"))).isNull();
    assertThat(staleUntil(app.api("DELETE", "/links/" + once))).as("no target was cached").isNull();
    assertThat(app.api("PATCH", path, "url", URL + "/new").text("staleUntil")).isEqualTo(kept);
    assertThat(staleUntil(app.api("DELETE", path))).isEqualTo(kept);
    assertThat(staleUntil(app.api("DELETE", "/links/" + codes.get(2) + "?erase=true")))
        .isEqualTo(kept);

    dynamo.fail(_call -> Fault.ERROR_500);
    service.clock.set(kept);
    service.second.visit(codes.get(0)).expect(503);
  }

  @Test
  void withRedisOutOfReachAnAnswerWarnsOnlyOfTargetsThatItCanHold() {
    String once = app.link(URL, "type", "once");
    String brief = app.link(URL, "ttl", "1h");
    Instant now = service.clock.instant();
    redis.close();
    assertThat(staleUntil(app.api("DELETE", "/links/" + once))).isNull();
    assertThat(staleUntil(app.api("PATCH", "/links/" + codes.get(0), "title", "Same target")))
        .isNull();
    assertThat(staleUntil(app.api("DELETE", "/links/" + brief)))
        .isEqualTo(now.plus(Duration.ofHours(1)).toString());
    assertThat(staleUntil(app.api("PATCH", "/links/" + codes.get(1), "type", "once")))
        .isEqualTo(now.plus(Duration.ofDays(1)).toString());
    service.clock.advance(Duration.ofHours(1));
    assertThat(staleUntil(app.api("DELETE", "/links/" + codes.get(1))))
        .as("it was open until the edit")
        .isEqualTo(now.plus(Duration.ofDays(1)).toString());
  }

  private static String staleUntil(Reply reply) {
    assertThat(reply.status()).as(reply.body()).isIn(200, 204);
    return reply.headers().get("Linklet-Stale-Until");
  }

  @Test
  void healthTriesAWriteAndTheLogHasTheCauseOnce() {
    fillRedis();
    assertThat(health()).isEqualTo("degraded read-only full");
    assertThat(health()).isEqualTo("degraded read-only full");
    assertThat(service.log)
        .filteredOn(line -> line.contains("BreakerOpen"))
        .singleElement()
        .asString()
        .contains("OOM command not allowed");
    admin.configSet("maxmemory", "0");
    becomeReplica();
    assertThat(health()).isEqualTo("degraded read-only replica");
    admin.replicaofNoOne();
    assertThat(app.api("GET", "/health").text("status")).isEqualTo("ok");
  }

  @Test
  void aPrimaryThatBecameAReplicaIsLookedUpAgain() {
    Set<String> before = clientIds();
    becomeReplica();
    await()
        .until(
            () -> {
              app.api("PATCH", "/links/" + codes.get(0), "title", "any").expect(200);
              return !before.containsAll(clientIds());
            });
  }

  private Set<String> clientIds() {
    return admin
        .clientList()
        .lines()
        .map(client -> client.substring(0, client.indexOf(' ')))
        .collect(toSet());
  }

  private String health() {
    Reply reply = app.api("GET", "/health").expect(200);
    return reply.text("status") + " " + reply.text("cache") + " " + reply.text("cacheFault");
  }

  private void closeAllThree() {
    app.api("DELETE", "/links/" + codes.get(0)).expect(204);
    app.api("PATCH", "/links/" + codes.get(1), "password", "open sesame").expect(200);
    app.api("PATCH", "/links/" + codes.get(2), "type", "once").expect(200);
  }

  private List<Integer> visitAll(Instance instance) {
    return codes.stream().map(code -> instance.visit(code).status()).toList();
  }

  private void fillRedis() {
    admin.configSet("maxmemory", "1");
  }

  /** Of itself, so that it never gets new data and keeps what it has. */
  private void becomeReplica() {
    admin.replicaof(ServerProcess.LOOPBACK, redis.port());
  }
}
