package dev.linklet.shlink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.local.server.Checkout;
import dev.linklet.rig.ServiceTest;
import dev.linklet.rig.Shell;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShlinkSdkTest extends ServiceTest {
  @Test
  void shlinksOwnClientManagesLinksOnTwoDomains() throws Exception {
    restartWith("DOMAINS=go.example.org");
    Shell session =
        Shell.run(
            Map.of("SHLINK_URL", service.serve(), "SHLINK_API_KEY", service.withKey("write").key()),
            "node",
            Checkout.resolve("tests/src/test/resources/shlink/sdk-session.mjs").toString());
    assertThat(session.expectSuccess().output()).contains("Finished");
  }
}
