package dev.linklet.cost;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.ServerTest;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CampaignCostTest extends ServerTest {

  @Test
  void aRecipientsLinkCostsLittleMoreThanTwoCalls() {
    service.countClicks();
    dynamo.calls.clear();
    app.links(1000, n -> Map.of("url", URL + n, "campaign", "spring", "externalId", "id" + n));
    service.countClicks();
    assertThat(dynamo.calls).hasSizeLessThanOrEqualTo(2300);
    assertThat(app.api("GET", "/campaigns/spring").body()).contains("\"links\":1000,");
  }
}
