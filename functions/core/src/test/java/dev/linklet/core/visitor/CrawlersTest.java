package dev.linklet.core.visitor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
        "Viber",
        "Viber/22.1",
        "Acme Chat",
        "GoogleMessages/20",
        "Mozilla/5.0 (Windows NT 10.0) Chrome/42.0 Edge/12.246 Gmail-content-sampling",
        "YahooMailProxy; https://help.yahoo.com",
        "facebookexternalhit/1.1;kakaotalk-scrap/1.0;",
        "Mozilla/5.0 (X11; Ubuntu; Linux i686; rv:24.0) Gecko/20100101 Firefox/24.0",
        "Mozilla/5.0 (Linux; Android 14; Pixel 8) Chrome/150.0 (compatible; Googlebot/2.1)",
        "Mozilla/5.0 (Linux; Android 14; Pixel 8; Storebot-Google/1.0) Chrome/150.0",
        "Mozilla/5.0 (Linux; Android 14; moto g (4)) Chrome/150.0 Chrome-Lighthouse",
        "Mozilla/5.0 (iPhone; Acme; https://acme.example)",
        "Mozilla/5.0 (compatible; Acme; Android 14)",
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
        "-",
        "node",
        "undici",
        "Ruby",
        "curl",
        "GuzzleHttp",
        "ktor-client",
        "Mozilla/5.0 (compatible; IBrowse 2.5; AmigaOS3.1)",
        "Mozilla/5.0 (Linux; Android 14; K; wv) Chrome/150.0 Mobile Safari/537.36 Viber/22.1",
        "Safari/600.2.5 MobileShop (Google Pixel 6; android 13) shop/8.28.2-82802",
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

  @ParameterizedTest
  @ValueSource(
      strings = {"Google Pixel 6", "Acme Bot 3", "Spider (2024)", "Yandex.Phone", "Mi.com"})
  void noMakerOrModelMakesAPersonACrawler(String phone) {
    assertThat(
            List.of(
                "Mozilla/5.0 (Linux; Android 14; %s Build/AP2A.1; wv) Chrome/150.0",
                "Shop/8.2 (%s; android 13)",
                "Instagram 300.0 Android (33/13; 420dpi; 1080x2400; %s; en_US)",
                "Mozilla/5.0 (Linux; Android 14; K) [FBAN/FB4A;FBDV/%s;FBSV/14]"))
        .map(form -> form.formatted(phone))
        .noneMatch(Crawlers::matches);
  }
}
