package dev.linklet.channels;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class UtmFieldTest extends ServiceTest {
  private static final List<String> PIECES =
      List.of(
          "/", "?", "#", "&", "=", "a", "%2B", "+", "%", "{x}", "[0]", "|", "utm_term=t", ";", "é");

  @Test
  void settingAValueAddsOnePairToAnyTargetAndChangesNoOtherCharacter() {
    var random = new Random(1);
    for (int n = 0; n < 300; n++) {
      String url =
          "https://example.com/"
              + random
                  .ints(random.nextInt(8), 0, PIECES.size())
                  .mapToObj(PIECES::get)
                  .collect(joining());
      String plain = app.create("url", url).expect(201).text("url");

      Reply made = app.create("url", url, "utm", Map.of("source", "a&b c")).expect(201);

      String[] parts = made.text("url").split("utm_source=a%26b%20c", -1);
      assertThat(parts).as(url).hasSize(2);
      assertThat(plain).isIn(parts[0] + parts[1], parts[0].replaceFirst("[?&]$", "") + parts[1]);
      assertThat(made.json().at("/utm/source").asText()).as(url).isEqualTo("a&b c");
    }
  }

  @Test
  void everyWebTargetGetsItAndAnEditTouchesOnlyWhatItNames() throws Exception {
    restartWith("SCHEMES=https,myapp");
    app.link(
        URL + "?utm_term=kept",
        "code",
        "a",
        "expiredUrl",
        URL,
        "rules",
        List.of(Map.of("percent", 1, "url", URL), Map.of("percent", 1, "url", "myapp://open")),
        "utm",
        Instance.object("source", "news", "medium", "email", "term", null));

    Reply edited =
        app.api("PATCH", "/links/a", "utm", Instance.object("medium", null, "campaign", "launch"))
            .expect(200);

    String tags = "utm_source=news&utm_campaign=launch";
    assertThat(edited.json().findValuesAsText("url"))
        .containsExactly(URL + "?utm_term=kept&" + tags, URL + "?" + tags, "myapp://open");
    assertThat(edited.text("expiredUrl")).isEqualTo(URL + "?" + tags);
    assertThat(app.api("PATCH", "/links/a", "utm", null).text("url")).isEqualTo(URL);
    app.create("url", "myapp://open", "utm", Map.of("source", "x")).expect(400);
    app.create("url", URL, "utm", Map.of("sorce", "x")).expect(400);
  }

  @Test
  void aBulkChangeShowsItsEffectKeepsTokensAndReachesTheRecipe() {
    app.api(
            "PUT",
            "/campaigns/spring",
            "recipe",
            Map.of(
                "url",
                URL + "?t={Token}",
                "options",
                Map.of("utm", Map.of("source", "sms", "term", "a"), "card", Map.of("title", "T"))))
        .expect(200);
    String code =
        app.link(
            URL + "?t=1",
            "campaign",
            "spring",
            "externalId",
            "1",
            "utm",
            Map.of("source", "sms", "term", "a"));
    Map<String, ?> change =
        Map.of(
            "utm",
            Instance.object("medium", "text", "term", null),
            "card",
            Map.of("description", "D"));
    String after = URL + "?t=1&utm_source=sms&utm_medium=text";

    assertThat(
            app.api(
                    "POST",
                    "/bulk",
                    "filter",
                    Map.of("campaign", "spring"),
                    "change",
                    change,
                    "dryRun",
                    true)
                .json()
                .at("/example/after")
                .asText())
        .isEqualTo(after);
    app.bulkTotals("filter", Map.of("campaign", "spring"), "change", change);

    assertThat(app.visit(code).location()).isEqualTo(after);
    assertThat(app.api("GET", "/campaigns/spring").json().at("/recipe/options"))
        .isEqualTo(
            Instance.object(
                "utm",
                Map.of("source", "sms", "medium", "text"),
                "card",
                Map.of("title", "T", "description", "D")));
  }
}
