package dev.linklet.cache;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.contract.service.Release;
import dev.linklet.core.cache.CacheEntry;
import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.item.VisitStore;
import dev.linklet.local.server.RedisServer;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import dev.linklet.rig.Servers;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.args.ClientType;
import redis.clients.jedis.params.ClientKillParams;

class CacheTest extends ServerTest {
  private RedisServer redis;

  @BeforeEach
  void useOwnRedis() throws Exception {
    redis = RedisServer.start(Servers.folder("redis"));
    restartWith("REDIS_URL=" + redis.url());
  }

  @AfterEach
  void stopRedis() {
    redis.close();
  }

  @Test
  void aStoppedRedisFailsNoRequestAndComesBackIntoUse() {
    String before = app.link(URL);
    redis.close();
    worksWithoutRedis(before, "unreachable");
    redis = RedisServer.start(Servers.folder("redis"), redis.port(), List.of());
    usesRedisAgain();
  }

  @Test
  void aFrozenRedisFailsNoRequestAndComesBackIntoUse() throws Exception {
    String before = app.link(URL);
    Servers.signal(redis.process(), "STOP");
    worksWithoutRedis(before, "timeout");
    Servers.signal(redis.process(), "CONT");
    usesRedisAgain();
  }

  private void worksWithoutRedis(String before, String fault) {
    app.visit(before).expect(302);
    assertThat(
            Parallel.run(
                40, 8, n -> service.either(n + 1).visit(service.either(n).link(URL)).status()))
        .containsOnly(302);
    assertThat(app.api("GET", "/health").expect(200).body())
        .isEqualTo(
            "{\"status\":\"degraded\",\"store\":\"ok\",\"cache\":\"down\",\"cacheFault\":\""
                + fault
                + "\",\"migration\":null,\"version\":\""
                + Release.VERSION
                + "\"}");

    dynamo.calls.clear();
    service.clock.advance(Duration.ofSeconds(30));
    app.visit(before).expect(302);
    assertThat(dynamo.calls).as("memory stands in for Redis").isEmpty();

    service.second.api("DELETE", "/links/" + before).expect(204);
    service.clock.advance(Duration.ofSeconds(30));
    app.visit(before).expect(404);
  }

  private void usesRedisAgain() {
    service.clock.advance(Duration.ofSeconds(2));
    String code = app.link(URL);
    dynamo.calls.clear();
    service.second.visit(code).expect(302);
    assertThat(dynamo.calls).isEmpty();
    assertThat(app.api("GET", "/health").text("cache")).isEqualTo("ok");
  }

  @Test
  void droppedConnectionsLoseNoChange() {
    String code = app.link(URL);
    app.visit(code).expect(302);
    try (Jedis admin = admin()) {
      assertThat(admin.clientKill(ClientKillParams.clientKillParams().type(ClientType.NORMAL)))
          .isPositive();
    }
    app.api("DELETE", "/links/" + code).expect(204);
    app.visit(code).expect(404);
  }

  @Test
  void withoutTheStoreCachedLinksRedirectAndOthersAre503() {
    String cached = app.link(URL);
    String once = app.link(URL, "type", "once");
    dynamo.fail(_call -> Fault.ERROR_500);
    app.visit(cached).expect(302);
    app.visit(once).expect(503);
    assertThat(app.visit("other").expect(503).headers()).containsKey("Retry-After");
    assertThat(app.api("GET", "/health").expect(503).text("store")).isEqualTo("down");
  }

  @Test
  void aSlowReaderCannotPutAnOlderValueBack() {
    String code = app.link(URL);
    Dependencies reader = service.dependencies();
    CacheEntry old =
        CacheEntry.of(
            new VisitStore(reader.table()).read(LinkAddress.of(new Code(code))),
            service.clock.instant());
    app.api("DELETE", "/links/" + code).expect(204);
    reader.cache().fill(LinkAddress.of(new Code(code)), old);
    assertThat(app.visit(code).status()).isEqualTo(404);
  }

  @Test
  void entriesLiveADayAtMostAndHoldNoSecretTarget() {
    try (Jedis admin = admin()) {
      assertThat(admin.pttl(key(app.link(URL)))).isBetween(86_000_000L, 86_400_000L);
      assertThat(admin.pttl(key(app.link(URL, "ttl", 20)))).isBetween(1L, 20_000L);
      assertThat(admin.get(key(app.link(URL, "type", "once")))).doesNotContain(URL);
    }
  }

  @Test
  void anUnreadableEntryIsOverruledByTheStore() {
    String code = app.link(URL);
    try (Jedis admin = admin()) {
      admin.set(key(code), "nonsense");
    }
    assertThat(app.visit(code).location()).isEqualTo(URL);
  }

  @Test
  void aCachedRedirectMakesOneRedisCallAndAHotOneMakesNone() {
    String code = app.link(URL);
    dynamo.calls.clear();
    assertThat(redisCallsDuring(() -> app.visit(code).expect(302))).containsExactly("get:calls=1");
    for (int i = 0; i < 5; i++) {
      app.visit(code);
    }
    assertThat(redisCallsDuring(() -> app.visit(code).expect(302))).isEmpty();
    assertThat(dynamo.calls).isEmpty();

    app.api("DELETE", "/links/" + code).expect(204);
    service.clock.advance(Duration.ofSeconds(1));
    app.visit(code).expect(404);
  }

  @Test
  void tenThousandRequestsForAnUnknownCodeMakeAFewReads() {
    for (int i = 0; i < 10_000; i++) {
      service.clock.advance(Duration.ofMillis(1));
      service.either(i).visit("nope").expect(404);
    }
    Map<Boolean, Long> ofTheDomain =
        dynamo.calls.stream()
            .collect(
                partitioningBy(call -> call.body().toString().contains("domain#"), counting()));
    assertThat(ofTheDomain.get(false)).isLessThanOrEqualTo(3);
    assertThat(ofTheDomain.get(true))
        .as("each instance reads the domain's settings once")
        .isEqualTo(2);
  }

  @Test
  void lookupsAndFaultsAreCountedInEmbeddedMetrics() {
    String code = app.link(URL);
    app.visit("nope");
    for (int i = 0; i < 30; i++) {
      app.visit(code);
    }
    redis.close();
    dynamo.fail(_call -> Fault.ERROR_500);
    service.clock.advance(Duration.ofSeconds(10));
    app.visit("other").expect(503);

    var totals = new HashMap<String, Long>();
    for (JsonNode line : service.log.stream().map(Reply::parse).toList()) {
      line.at("/_aws/CloudWatchMetrics/0/Metrics")
          .findValuesAsText("Name")
          .forEach(name -> totals.merge(name, line.get(name).asLong(), Long::sum));
    }
    assertThat(totals)
        .isEqualTo(
            Map.of(
                "CacheMisses",
                2L,
                "RedisHits",
                6L,
                "MemoryHits",
                24L,
                "BreakerOpen",
                1L,
                "StoreErrors",
                1L));
  }

  private List<String> redisCallsDuring(Runnable work) {
    try (Jedis admin = admin()) {
      admin.configResetStat();
      work.run();
      return Pattern.compile("cmdstat_(?!config|client|hello)([^,]+)")
          .matcher(admin.info("commandstats"))
          .results()
          .map(match -> match.group(1))
          .toList();
    }
  }

  private String key(String code) {
    return "linklet:v1:" + service.table + ":" + code;
  }

  private Jedis admin() {
    return new Jedis(ServerProcess.LOOPBACK, redis.port());
  }
}
