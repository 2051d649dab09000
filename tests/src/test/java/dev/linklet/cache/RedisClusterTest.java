package dev.linklet.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.linklet.deploy.TlsCluster;
import dev.linklet.local.server.RedisServer;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.rig.ServerTest;
import dev.linklet.rig.Servers;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.util.JedisClusterCRC16;

class RedisClusterTest extends ServerTest {
  @Test
  void aFrozenTlsClusterFailsNoRequest() throws Exception {
    try (TlsCluster cluster = TlsCluster.start(Servers.folder("cluster"));
        AutoCloseable trust = cluster.trustHere()) {
      restartWith("REDIS_URL=" + cluster.url(), "PRIMING=true");
      String open = app.link(URL);
      String once = app.link(URL, "type", "once");
      app.visit(open).expect(302);
      assertThat(app.api("GET", "/health").text("cache")).isEqualTo("ok");

      Servers.signal(cluster.server().process(), "STOP");
      assertThat(app.visit(open).expect(302).location()).isEqualTo(URL);
      // Each of these meets Redis again, now without a connection.
      service.clock.advance(Duration.ofSeconds(2));
      app.visit(once).expect(302);
      app.api("PATCH", "/links/" + open, "url", URL + "/new").expect(200);
      app.api("DELETE", "/links/" + once + "?erase=true").expect(204);
      assertThat(app.api("GET", "/health").expect(200).text("cacheFault")).isEqualTo("timeout");

      Servers.signal(cluster.server().process(), "CONT");
      await()
          .until(
              () -> {
                service.clock.advance(Duration.ofSeconds(60));
                return app.api("GET", "/health").text("cache").equals("ok");
              });
      assertThat(app.visit(open).location()).isEqualTo(URL + "/new");
    }
  }

  @Test
  void keysAreFoundOnEveryNodeAndWhileTheirSlotMoves() throws Exception {
    int busPort = ServerProcess.freePort();
    try (RedisServer first = node(ServerProcess.freePort());
        RedisServer second = node(busPort);
        var one = new Jedis(ServerProcess.LOOPBACK, first.port());
        var two = new Jedis(ServerProcess.LOOPBACK, second.port())) {
      one.clusterAddSlotsRange(0, 8191);
      two.clusterAddSlotsRange(8192, 16383);
      one.sendCommand(
          Protocol.Command.CLUSTER,
          "MEET",
          ServerProcess.LOOPBACK,
          "" + second.port(),
          "" + busPort);
      first
          .process()
          .waitUntil(
              () ->
                  Stream.of(one, two)
                      .allMatch(node -> node.clusterInfo().contains("cluster_state:ok")),
              "form a cluster");
      restartWith("REDIS_URL=" + first.url() + "?cluster=true");

      List<String> codes = IntStream.range(0, 40).mapToObj(_n -> app.link(URL)).toList();
      assertThat(List.of(one.dbSize(), two.dbSize())).allMatch(keys -> keys > 0);
      one.configResetStat();
      redirectFromRedis(codes);
      assertThat(one.info("errorstats"))
          .as("the first redirection teaches every slot")
          .contains("MOVED:count=1\r");

      String moving =
          IntStream.range(0, 100)
              .mapToObj(n -> "moving" + n)
              .filter(code -> slotOf(code) < 8192)
              .findFirst()
              .orElseThrow();
      two.clusterSetSlotImporting(slotOf(moving), one.clusterMyId());
      one.clusterSetSlotMigrating(slotOf(moving), two.clusterMyId());
      app.link(URL, "code", moving);
      redirectFromRedis(List.of(moving));
      assertThat(two.clusterCountKeysInSlot(slotOf(moving))).isEqualTo(1);
    }
  }

  private void redirectFromRedis(List<String> codes) {
    dynamo.calls.clear();
    codes.forEach(code -> app.visit(code).expect(302));
    assertThat(dynamo.calls).isEmpty();
  }

  private int slotOf(String code) {
    return JedisClusterCRC16.getSlot("linklet:v1:" + service.table + ":" + code);
  }

  private static RedisServer node(int busPort) {
    return RedisServer.start(
        Servers.folder("node"),
        ServerProcess.freePort(),
        List.of("--cluster-enabled", "yes", "--cluster-port", "" + busPort));
  }
}
