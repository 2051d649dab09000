package dev.linklet.channels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class CardTest extends ServiceTest {
  private static final String SLACK = "Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)";
  private static final Map<String, String> CARD =
      Map.of(
          "title",
          "\"><script>{text}</script> & Co",
          "description",
          "Frühling's <b>sale</b>",
          "image",
          "https://example.com/a.png?b=1&c=\"2\"");

  @Test
  void anHtmlParserReadsTheCardThatAPreviewerGetsAndEverybodyElseIsRedirected() {
    String code = app.link(URL, "card", CARD);

    Document page = Jsoup.parse(app.visit(code, "user-agent", SLACK).expect(200).body());

    CARD.forEach(
        (name, value) ->
            assertThat(page.head().select("meta[property=og:" + name + "]").eachAttr("content"))
                .containsExactly(value));
    assertThat(page.select("script, b, img")).isEmpty();
    Stream.of(
            Instance.BROWSER,
            Instance.BROWSER + " [Pinterest/iOS]",
            "curl/8.5.0",
            "SearchCrawler/1.0 (+https://search.example/indexing-help)",
            "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)",
            "Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)")
        .forEach(agent -> app.visit(code, "user-agent", agent).expect(302));
    app.visit(app.link(URL), "user-agent", SLACK).expect(302);
  }

  @Test
  void aSecretLinksPagesShowTheCardButNoTargetAndSpendNothing() {
    String once = app.link(URL, "card", CARD, "type", "once");
    String locked = app.link(URL, "card", CARD, "passwordHash", SESAME_HASH);

    for (String code : List.of(once, locked)) {
      for (String agent : List.of(SLACK, Instance.BROWSER)) {
        String page = app.visit(code, "user-agent", agent).expect(200).body();
        assertThat(Jsoup.parse(page).body().text())
            .contains(CARD.get("title"), CARD.get("description"));
        assertThat(page).doesNotContain(URL);
      }
      assertThat(app.api("GET", "/links/" + code + "/qr?track=true").expect(200).body())
          .doesNotContain(URL);
    }
    app.visit(once).expect(302);
  }

  @Test
  void anEditKeepsThePartsThatItDoesNotName() {
    String link = "/links/" + app.link(URL, "card", Map.of("title", "T", "description", "D"));

    assertThat(app.api("PATCH", link, "card", Instance.object("title", null)).json().get("card"))
        .isEqualTo(Instance.object("title", null, "description", "D", "image", null));
    assertThat(
            app.api("PATCH", link, "card", Map.of("image", "javascript:alert(1)"))
                .expect(400)
                .text("field"))
        .isEqualTo("card");
    assertThat(
            app.api("PATCH", link, "card", Map.of("description", " ")).json().get("card").isNull())
        .isTrue();
  }
}
