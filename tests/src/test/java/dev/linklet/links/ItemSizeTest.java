package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.contract.json.ApiJson;
import dev.linklet.core.target.Target;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** DynamoDB limits the size of an item, and the memory table does not. */
class ItemSizeTest extends ServerTest {
  @Test
  void theLongestTargetsFitItemsAndAnswers() {
    String longest = URL + "\"".repeat(Target.MAX_LENGTH - URL.length());
    for (int i = 0; i < 3; i++) {
      app.links(50, _n -> Map.of("url", longest)).forEach(app::visit);
    }
    service.countClicks();
    assertThat(app.api("GET", "/reports/daily").json().get("created").asInt()).isEqualTo(150);
    Reply page = app.api("GET", "/links?limit=1000");
    assertThat(page.text("next")).isNotNull();
    assertThat(ApiJson.write(page.body()).length()).isLessThan(6_000_000);
  }
}
