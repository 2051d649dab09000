package dev.linklet.insights;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InsightsTest extends ServiceTest {
  @Test
  void aLinksPresentTagsAndTitleCoverItsEarlierClicks() {
    Reply link = app.create("url", URL + "?utm_source=sms", "code", "sale");
    app.visit("sale");
    app.visit("sale");
    app.visit(app.link(URL, "tags", List.of("straße")), "test-address", "192.0.2.2");
    service.countClicks();
    app.api(
            "PATCH",
            "/links/sale",
            "url",
            URL + "?utm_source=mail",
            "title",
            "Sale",
            "tags",
            List.of("STRASSE"))
        .expect(200);
    service.countClicks();

    JsonNode groups = insights("tag=Straße&groupBy=link,tag,utmSource,owner").get("groups");

    assertThat(groups.at("/link/0"))
        .isEqualTo(
            Instance.object(
                "name",
                link.text("id"),
                "clicks",
                2,
                "visitors",
                1,
                "code",
                "sale",
                "shortUrl",
                link.text("shortUrl"),
                "title",
                "Sale"));
    assertThat(groups.get("tag").findValuesAsText("clicks")).containsExactly("3");
    assertThat(groups.get("utmSource").findValuesAsText("name")).containsExactly("sms", "null");
    assertThat(groups.get("owner").findValuesAsText("title")).containsExactly("First admin key");
  }

  @ParameterizedTest
  @CsvSource({"1d,2", "7d,1", "0,0"})
  void aPersonCountsOnceInEachWindow(String window, int visitors) throws Exception {
    restartWith("VISITOR_WINDOW=" + window);
    String code = app.link(URL);
    for (int visit = 0; visit < 3; visit++) {
      app.visit(code);
      service.clock.advance(Duration.ofHours(8));
    }
    service.countClicks();

    assertThat(insights("").get("totals"))
        .isEqualTo(Instance.object("clicks", 3, "visitors", visitors, "botClicks", 0));
  }

  @ParameterizedTest
  @CsvSource({
    "groupBy=city,no dimension",
    "contry=DE,country",
    "country=,is blank",
    "link=sale,link",
    "interval=hour&from=2030-01-01,14 days",
    "from=2030-06-02,after to",
    "limit=1001,1000",
    "interval=year,month"
  })
  void aBadQuestionIsRefusedWithItsCause(String query, String cause) {
    assertThat(app.api("GET", "/insights?" + query).expect(400).text("detail")).contains(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "campaign=+spring+",
        "tag=PROMO+",
        "device=Phone",
        "targetHost=Example.COM+",
        "utmSource=sms+"
      })
  void aValueAsPeopleTypeItFindsItsClicks(String filter) {
    app.visit(
        app.link(URL + "?utm_source=%20sms", "campaign", "spring", "tags", List.of("promo")),
        "user-agent",
        Instance.BROWSER);
    service.countClicks();

    assertThat(insights(filter).at("/totals/clicks").asInt()).isOne();
  }

  @Test
  void aValueIsNeverTakenForSql() {
    String odd = "x') OR true -- $start %s ?";
    app.visit(app.link(URL, "tags", List.of(odd)));
    app.visit(app.link(URL));
    service.countClicks();

    for (String dimension : List.of("tag", "campaign", "utmTerm")) {
      assertThat(
              insights(dimension + "=" + URLEncoder.encode(odd, UTF_8))
                  .at("/totals/clicks")
                  .asInt())
          .isEqualTo(dimension.equals("tag") ? 1 : 0);
    }
  }

  @Test
  void anEventHasEveryDimensionAndClicksOfOneMomentAreEachListedOnce() {
    String code = app.link(URL);
    IntStream.range(0, 5).forEach(n -> service.either(n).visit(code));
    service.countClicks();

    Reply first = app.api("GET", "/events?limit=2").expect(200);
    Reply rest = app.api("GET", "/events?limit=3&cursor=" + first.text("next")).expect(200);

    assertThat(first.json().at("/events/0").fieldNames())
        .toIterable()
        .containsAll(Dimension.fields());
    assertThat(Stream.of(first, rest).flatMap(page -> page.json().findValuesAsText("id").stream()))
        .hasSize(5)
        .doesNotHaveDuplicates();
    assertThat(rest.text("next")).isNull();
  }

  private JsonNode insights(String query) {
    return app.api("GET", "/insights?" + query).expect(200).json();
  }
}
