package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DefaultTypeTest extends ServiceTest {
  @Test
  void linksLastUnlessTheirRequestGivesThemAnEnd() throws Exception {
    restartWith("DEFAULT_TYPE=permanent");

    assertThat(app.create("url", URL).text("type")).isEqualTo("permanent");
    assertThat(
            app.api("POST", "/batch", "links", List.of(Map.of("url", URL)))
                .json()
                .findValuesAsText("type"))
        .containsExactly("permanent");
    assertThat(app.create("url", URL, "ttl", "1h").text("type")).isEqualTo("normal");
    assertThat(app.create("url", URL, "expiresAt", "2099-01-01T00:00:00Z").text("type"))
        .isEqualTo("normal");
    assertThat(app.create("url", URL, "type", "once").text("expiresAt")).isNotNull();
    assertThat(
            app.api("PATCH", "/links/" + app.link(URL, "type", "normal"), "title", "Kept")
                .text("type"))
        .isEqualTo("normal");
    assertThat(app.api("GET", "/me").text("defaultType")).isEqualTo("permanent");
  }

  @Test
  void onceIsNoDefault() {
    assertThatThrownBy(() -> new Service("DEFAULT_TYPE=once"))
        .hasMessageContaining("LINKLET_DEFAULT_TYPE must be normal or permanent");
  }
}
