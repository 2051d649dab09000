package dev.linklet.features.links.targets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.linklet.core.settings.Settings;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Resources;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetRulesTest {
  private static final String ADMITTED = "ADMITTED";
  private final TargetRules rules = rules("");

  @Test
  void everyCaseGivesItsResult() throws IOException {
    assertThat(JSON.std.listFrom(Resources.read("/targets.json")))
        .isNotEmpty()
        .allSatisfy(
            entry -> {
              Map<?, ?> example = (Map<?, ?>) entry;
              String url = (String) example.get("url");
              assertThat(outcome(rules, url))
                  .as((String) example.get("why"))
                  .isEqualTo(example.containsKey("refusal") ? example.get("refusal") : ADMITTED);
              if (example.containsKey("location")) {
                assertThat(rules.admit(url).text()).isEqualTo(example.get("location"));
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
    assertThat(outcome(rules, url)).isEqualTo("INVALID_INPUT");
    assertThatThrownBy(() -> rules.admit(url))
        .hasMessageStartingWith("url ")
        .hasMessageContaining(cure);
  }

  @Test
  void theLimitCountsEncodedCharacters() {
    String url = "https://example.com/" + "é".repeat(1400);
    assertThat(outcome(rules, url)).isEqualTo("INVALID_INPUT");
    assertThatThrownBy(() -> rules.admit(url)).hasMessageContaining("8,000");
  }

  @ParameterizedTest
  @CsvSource({
    "https://bad.example/,HOST_NOT_ALLOWED",
    "https://BAD.example.:8443/,HOST_NOT_ALLOWED",
    "https://b%61d.example/,HOST_NOT_ALLOWED",
    "https://a.bad.example/,ADMITTED",
    "https://a.b.worse.example/,HOST_NOT_ALLOWED",
    "https://worse.example/,ADMITTED",
    "https://notworse.example/,ADMITTED",
    "https://[2001:db8:0::1]/,HOST_NOT_ALLOWED",
    "https://s.example.com/abc,HOST_NOT_ALLOWED",
    "http://S.example.com./abc,HOST_NOT_ALLOWED",
    "https://s.example.com:8443/,ADMITTED"
  })
  void theDenyListAndTheServicesOwnHostAreRefused(String url, String outcome) {
    assertThat(outcome(rules("Bad.example, *.worse.example, [2001:db8::1]"), url))
        .isEqualTo(outcome);
  }

  private static TargetRules rules(String denyHosts) {
    return new TargetRules(
        Settings.from(
            Map.of(
                "LINKLET_BASE_URL",
                "https://s.example.com",
                "LINKLET_SIGNING_SECRET",
                "s".repeat(32),
                "LINKLET_TABLE",
                "links",
                "LINKLET_DENY_HOSTS",
                denyHosts)));
  }

  private static String outcome(TargetRules rules, String url) {
    try {
      rules.admit(url);
      return ADMITTED;
    } catch (Refusal refusal) {
      return refusal.reason().name();
    }
  }
}
