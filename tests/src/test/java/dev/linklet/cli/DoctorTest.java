package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.contract.service.Release;
import dev.linklet.deploy.TlsCluster;
import dev.linklet.local.server.RedisServer;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.rig.ServerStorage;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Storage;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class DoctorTest extends CliTest {
  @Override
  protected Storage newStorage() {
    return new ServerStorage();
  }

  @Test
  void aHealthyServicePassesAndKeepsNoLink() throws Exception {
    String address = "http://127.0.0.1:" + ServerProcess.freePort();
    restartWith("BASE_URL=" + address, "FALLBACK_URL=https://example.com/gone");
    ScheduledExecutorService counter = Executors.newSingleThreadScheduledExecutor();
    ScheduledFuture<?> counting =
        counter.scheduleWithFixedDelay(service::countClicks, 0, 100, TimeUnit.MILLISECONDS);
    try {
      assertThat(cli("doctor", "--skip-domains").expect(0).out())
          .contains(
              "ok cache",
              "ok time to first byte: ",
              "ok a browser gets the button page",
              "ok spend it",
              "ok its QR code is a PNG",
              "ok a code with + and an emoji",
              "ok it is spent",
              "ok its click is counted",
              "ok it is gone");
      assertThat(cli("doctor").expect(1).out())
          .contains(
              "FAILED domain 127.0.0.1: no answer from " + address, "Check that its DNS record");
    } finally {
      counting.cancel(false);
      counter.shutdown();
    }
    assertThat(links()).isEmpty();
  }

  @Test
  void anUncountedClickFailsWithItsCure() throws IOException {
    assertThat(cli("doctor", "--skip-domains", "--wait", "1s").expect(1).out())
        .contains("FAILED its click is counted: not within 1 s", "DeliveryErrors");
  }

  @Test
  void aWrongCachePasswordOrCertificateIsNamedButNotPublished() throws Exception {
    try (TlsCluster cluster = TlsCluster.start(Servers.folder("cluster"));
        Jedis admin = cluster.admin()) {
      restartWith("REDIS_URL=" + cluster.url(), "PRIMING=true");
      cacheFails("its certificate is not trusted", "unable to find valid certification path");

      admin.configSet("requirepass", "right");
      try (AutoCloseable trust = cluster.trustHere()) {
        restartWith("REDIS_URL=" + cluster.url().replace("//", "//:hunter2@"), "PRIMING=true");
        cacheFails("the user or password is wrong", "WRONGPASS");
      }
      assertThat(service.log).noneMatch(line -> line.contains("hunter2"));
      assertThat(app.as(null).api("GET", "/health").body())
          .isEqualTo(
              "{\"status\":\"degraded\",\"store\":\"ok\",\"cache\":\"down\",\"cacheFault\":\"password\",\"migration\":null,\"version\":\""
                  + Release.VERSION
                  + "\"}");
    }
  }

  @Test
  void aCacheThatRefusesWritesFails() throws Exception {
    try (RedisServer full =
        RedisServer.start(
            Servers.folder("redis"), ServerProcess.freePort(), List.of("--maxmemory", "1"))) {
      restartWith("REDIS_URL=" + full.url());
      cacheFails("it is full, and refuses writes", "OOM");
    }
  }

  private void cacheFails(String told, String logged) throws IOException {
    assertThat(cli("doctor", "--skip-domains", "--wait", "1s").expect(1).out())
        .contains("FAILED cache: " + told);
    assertThat(service.log).anyMatch(line -> line.contains("BreakerOpen") && line.contains(logged));
  }

  @Test
  void aWrongKeyIsNamed() throws IOException {
    JsonNode findings = cliAs("wrong", "doctor", "--skip-domains", "--json").expect(1).json();
    assertThat(findings.get(findings.size() - 1).toString())
        .contains("\"failed\"", "Set LINKLET_API_KEY", "write scope");
  }
}
