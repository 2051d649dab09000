package dev.linklet.clicks.rows;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserAgentsTest {
  private static final UserAgents AGENTS = new UserAgents();

  @ParameterizedTest
  @CsvSource({
    "(Windows NT 10.0; rv:128.0) Gecko/20100101 Firefox/128.0,desktop,Firefox,Windows",
    "(Macintosh; Intel Mac OS X 10.15; rv:128.0) Firefox/128.0,desktop,Firefox,macOS",
    "(Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36,phone,Chrome Mobile,Android",
    "(Linux; Android 10; K) Chrome/126.0.0.0 Safari/537.36,tablet,Chrome,Android",
    "'',,,"
  })
  void aHeaderNamesTheDeviceBrowserAndSystem(
      String header, String device, String browser, String system) {
    assertThat(AGENTS.of("Mozilla/5.0 " + header))
        .isEqualTo(new UserAgents.Agent(device, browser, system));
  }
}
