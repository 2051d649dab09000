package dev.linklet.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.instance.Priming;
import dev.linklet.core.instance.SnapshotHooks;
import dev.linklet.core.option.LinkType;
import dev.linklet.local.gateway.Integrations;
import dev.linklet.local.server.RedisServer;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Instance;
import dev.linklet.rig.ServerTest;
import dev.linklet.rig.Servers;
import dev.linklet.shorten.ShortenHandler;
import dev.linklet.signin.SigninHandler;
import java.util.List;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class SnapStartTest extends ServerTest {
  @Test
  void primingWritesNothingLogsNothingAndLeasesNoIds() throws Exception {
    restartWith("PRIMING=true", "CODE_STRATEGY=counter");
    assertThat(dynamo.calls).isNotEmpty().noneMatch(DynamoProxy.Call::isWrite);
    assertThat(service.items()).isEmpty();
    assertThat(service.log).isEmpty();
    try (var redis = new Jedis(ServerProcess.LOOPBACK, Servers.REDIS.port())) {
      assertThat(redis.keys("*" + service.table + "*")).isEmpty();
    }

    // Both instances are now as a snapshot would hold them. Each must lease a block of its own.
    assertThat(app.link(URL)).isNotEqualTo(service.second.link(URL));
    assertThat(dynamo.calls)
        .filteredOn(DynamoProxy.Call::isWrite)
        .extracting(DynamoProxy.Call::operation)
        .containsExactly("UpdateItem", "PutItem", "UpdateItem", "PutItem");
  }

  @Test
  void theSandboxRunsWholeRequests() {
    Dependencies sandbox = Priming.sandbox(LinkType.ONCE);
    var primer =
        new Instance(
            Integrations.of(
                new ShortenHandler(sandbox),
                new RedirectHandler(sandbox),
                service.insights(service.clock),
                new SigninHandler(sandbox)),
            Priming.KEY);
    assertThat(List.of(primer.create("url", URL).status(), primer.visit("any").status()))
        .containsExactly(201, 302);
  }

  @Test
  void primingSurvivesServersThatAreDown() {
    service.set(
        "PRIMING=true",
        "REDIS_URL=redis://" + ServerProcess.LOOPBACK + ":" + ServerProcess.freePort());
    dynamo.fail(_call -> Fault.DROP);
    Instance primed = service.instance();
    dynamo.heal();
    assertThat(primed.visit(primed.link(URL)).location()).isEqualTo(URL);
  }

  @Test
  void theHooksCloseRedisForTheSnapshotAndOpenItAfterTheRestore() {
    try (RedisServer redis = RedisServer.start(Servers.folder("redis"));
        var admin = new Jedis(ServerProcess.LOOPBACK, redis.port())) {
      service.set("REDIS_URL=" + redis.url());
      Dependencies dependencies = service.dependencies();
      SnapshotHooks hooks = SnapshotHooks.register(dependencies.cache());
      Priming.connect(dependencies);
      assertThat(admin.clientList()).contains("cmd=get");
      hooks.beforeCheckpoint(null);
      await().until(() -> !admin.clientList().contains("cmd=get"));
      hooks.afterRestore(null);
      assertThat(admin.clientList()).contains("cmd=get");
    }
  }
}
