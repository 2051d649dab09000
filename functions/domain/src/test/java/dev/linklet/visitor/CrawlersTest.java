package dev.linklet.visitor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrawlersTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Slackbot 1.0",
        "TelegramBot (like TwitterBot)",
        "WhatsApp/2.25.1 i",
        "facebookexternalhit/9",
        "AcmeMonitor/2",
        "Acme/1.0 (+https://acme.example)",
        "Mozilla/5.0 (compatible; Acme/2.0)",
        "Mozilla/5.0 (X11; Linux x86_64) HeadlessChrome/150.0",
        "Mozilla/5.0 (Windows NT 10.0) SkypeUriPreview/0.9"
      })
  void namesItselfAsACrawler(String agent) {
    assertThat(Crawlers.matches(agent)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "curl/8.5.0",
        "Wget/1.21.4",
        "python-requests/2.32.0",
        "Java-http-client/21",
        "okhttp/5.0",
        "Go-http-client/2.0",
        "got (https://github.com/sindresorhus/got)",
        "node-fetch/1.0 (+https://github.com/bitinn/node-fetch)",
        "Mozilla/5.0 (Linux; Android 13; CUBOT P80) AppleWebKit/537.36 Chrome/150.0 Mobile"
            + " Safari/537.36",
        "Mozilla/5.0 (Windows NT; Windows NT 10.0; en-US) WindowsPowerShell/5.1",
        "Mozilla/5.0 (X11; Linux x86_64; rv:150.0) Gecko/20100101 Firefox/150.0"
      })
  void isAVisitor(String agent) {
    assertThat(Crawlers.matches(agent)).isFalse();
  }
}
