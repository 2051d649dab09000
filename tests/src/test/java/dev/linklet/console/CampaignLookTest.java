package dev.linklet.console;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Holds the campaigns' views against axe and the screen's width. */
class CampaignLookTest extends CampaignBrowserTest {
  @Test
  void everyViewIsAccessibleAndFits() throws IOException {
    var look = new ViewCheck(page);
    addTraffic();
    openForm();
    field("Name").fill("summer");
    prepare(
        """
        Spring list
        Name;Phone;Token
        Zoë;+447700900001;k3J9
        Bo;+447700900002;p0Qa
        Bo;+447700900002;x
        """,
        TEMPLATE);
    look.check("new-campaign", ".failed-rows");
    button("Make the links").click();
    look.check("campaign-made", "text=Download merge file");
    page.navigate(address + "/console#/campaigns");
    look.check("campaigns", "text=% clicked");
    page.getByText("spring").click();
    look.check("campaign", ".chart canvas");
  }

  private void addTraffic() {
    service.clock.advance(Duration.ofHours(-12));
    List<String> codes =
        app.links(
            8, n -> Map.of("url", target, "campaign", "spring", "externalId", "+44770090010" + n));
    for (int hour = 1; hour <= 12; hour++) {
      service.clock.advance(Duration.ofHours(1));
      codes.subList(0, 3 / hour + hour % 2).forEach(app::visit);
    }
    service.countClicks();
  }
}
