package dev.linklet.redirect.routes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisitorsTest {
  @ParameterizedTest
  @CsvSource({
    "https://News.Example/a?b@c, news.example",
    "https://news.example, news.example",
    "https://ada:secret@news.example:8443/a:b, news.example",
    "android-app://com.google.android.gm/, com.google.android.gm",
    "https://news.example#a:b, news.example",
    "https://<b>.example/,",
    "https:///path,",
    "news.example/a://b,",
    "about:blank,",
    "'',"
  })
  void onlyTheHostOfAReferrerIsKept(String referer, String host) {
    assertThat(Visitors.referrerHost(referer)).isEqualTo(host);
  }
}
