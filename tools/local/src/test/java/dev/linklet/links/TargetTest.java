package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.ServiceTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TargetTest extends ServiceTest {
  @Test
  void aVisitorIsSentToTheEncodedTarget() {
    assertThat(app.visit(app.link("https://example.com/é?f[0]={a}&sig=a%2Bb#top")).location())
        .isEqualTo("https://example.com/%C3%A9?f[0]={a}&sig=a%2Bb#top");
  }

  @Test
  void aRefusalNamesTheCure() {
    assertThat(app.create("url", "example.com/page").expect(400).text("detail"))
        .startsWith("url ")
        .contains("https://");
  }

  @Test
  void theAllowListWinsButCannotAllowALoop() throws Exception {
    restartWith("ALLOW_HOSTS=*.example.com", "DENY_HOSTS=a.example.com");
    assertThat(
            Stream.of("a.example.com", "example.org", "s.example.com")
                .map(host -> app.create("url", "https://" + host).status()))
        .containsExactly(201, 403, 403);
  }

  @Test
  void aListedSchemeNeedsNoHost() throws Exception {
    restartWith("SCHEMES=https,mailto");
    assertThat(app.visit(app.link("mailto:help@example.com?subject=Hi")).location())
        .isEqualTo("mailto:help@example.com?subject=Hi");
    app.create("url", "http://example.com/").expect(400);
  }
}
