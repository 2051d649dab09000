package dev.linklet.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.Table;
import dev.linklet.rig.Instance;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class OlderTableTest extends ServiceTest {
  @Test
  void clicksStayExactAfterASwitchToAnOlderTable() {
    String open = app.link(URL, "campaign", "spring");
    String limited = app.link(URL, "campaign", "spring", "maxVisits", 5, "direct", true);
    Runnable visitBoth =
        () -> {
          List.of(open, limited)
              .forEach(code -> app.visit(code, "user-agent", Instance.BROWSER).expect(302));
          service.countClicks();
          service.clock.advance(Duration.ofMinutes(20));
        };
    Table table = service.dependencies().table();
    visitBoth.run();
    List<Item> older = table.everything(null, 1000).items();
    visitBoth.run();

    table.everything(null, 1000).items().forEach(service::remove);
    older.forEach(service::store);
    service.keepUp();
    assertThat(app.api("GET", "/links/" + open).json().get("clicks").asInt()).isEqualTo(2);
    visitBoth.run();

    for (String path :
        List.of("/links/" + open, "/links/" + limited, "/links/" + limited + "/stats")) {
      assertThat(app.api("GET", path).json().get("clicks").asInt()).as(path).isEqualTo(3);
    }
    assertThat(app.api("GET", "/campaigns/spring").json().get("clicks").asInt()).isEqualTo(6);
  }
}
