package dev.linklet.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.resource.Resources;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.net.URL;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetTest extends ServiceTest {
  @Test
  void everyCaseGivesItsResult() {
    assertThat(Reply.parse(Resources.read("/targets.json")))
        .isNotEmpty()
        .allSatisfy(
            example -> {
              Reply reply = app.create("url", example.get("url").asText());
              assertThat(reply.status())
                  .as(example.get("why").asText())
                  .isEqualTo(example.path("status").asInt(201));
              if (example.has("location")) {
                assertThat(app.visit(reply.text("code")).location())
                    .isEqualTo(example.get("location").asText());
              }
            });
  }

  @ParameterizedTest
  @CsvSource({
    "example.com/page,https://",
    "example.com:8080/page,https://",
    "https:example.com,https://",
    "https://a<b.example/,valid host",
    "https://a%7Cb.example/,valid host",
    "https://2130706433/,dotted decimal",
    "https://192.0.2.010/,dotted decimal",
    "https://１９２.0.2.1/,dotted decimal",
    "https://example.com:+80/,port",
    "https://example.com/\uFFFD,UTF-8"
  })
  void aRefusalNamesTheCure(String url, String cure) {
    assertThat(app.create("url", url).expect(400).text("detail")).startsWith("url ").contains(cure);
  }

  @Test
  void theLimitCountsEncodedCharacters() {
    assertThat(app.create("url", URL + "é".repeat(700)).expect(400).text("detail"))
        .contains("4,096");
  }

  @ParameterizedTest
  @CsvSource({
    "https://bad.example/,403",
    "https://BAD.example.:8443/,403",
    "https://b%61d.example/,403",
    "https://a.bad.example/,201",
    "https://a.b.worse.example/,403",
    "https://worse.example/,201",
    "https://notworse.example/,201",
    "https://[2001:db8:0::1]/,403",
    "https://s.example.com/abc,403",
    "http://S.example.com./abc,403",
    "https://s.example.com:8443/,201"
  })
  void theDenyListAndTheServicesOwnHostAreRefused(String url, int status) throws Exception {
    restartWith("DENY_HOSTS=Bad.example, *.worse.example, [2001:db8::1]");
    assertThat(app.create("url", url).status()).isEqualTo(status);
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
