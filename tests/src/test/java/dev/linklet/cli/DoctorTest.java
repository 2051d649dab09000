package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.local.server.ServerProcess;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class DoctorTest extends CliTest {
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
  void aWrongKeyIsNamed() throws IOException {
    JsonNode findings = cliAs("wrong", "doctor", "--skip-domains", "--json").expect(1).json();
    assertThat(findings.get(findings.size() - 1).toString())
        .contains("\"failed\"", "Set LINKLET_API_KEY", "write scope");
  }
}
