package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest extends ServiceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "expiresat": "2031-01-01T00:00:00Z"              | expiresat
          "type": "forever"                                | type
          "type": 1                                        | type
          "ttl": 0                                         | ttl
          "ttl": -5                                        | ttl
          "ttl": 1.5                                       | ttl
          "ttl": "1w"                                      | ttl
          "ttl": 1e400                                     | ttl
          "ttl": "999999999999d"                           | ttl
          "ttl": 5, "expiresAt": "2031-01-01T00:00:00Z"    | ttl
          "ttl": 5, "type": "permanent"                    | ttl
          "expiresAt": "2031-01-01T00:00:00"               | expiresAt
          "expiresAt": "2031-02-30T00:00:00Z"              | expiresAt
          "expiresAt": "2031-01-01T00:00 02:00"            | expiresAt
          "expiresAt": "2020-01-01T00:00:00Z"              | expiresAt
          "expiresAt": "+999999999-01-01T00:00:00Z"        | expiresAt
          "code": "a b"                                    | code
          "code": "API"                                    | code
          "code": 7                                        | code
          "reuse": "yes"                                   | reuse
          "reuse": true, "type": "once"                    | reuse
          "confirm": 1                                     | confirm
          "maxVisits": 0                                   | maxVisits
          "maxVisits": "three"                             | maxVisits
          "maxVisits": 3.5                                 | maxVisits
          "maxVisits": ""                                  | maxVisits
          "password": " "                                  | password
          "maxVisits": 2, "type": "once"                   | maxVisits
          "startsAt": "2031-01-01T00:00:00Z", "ttl": 5     | startsAt
          "password": ""                                   | password
          "tags": "a"                                      | tags
          "tags": [null]                                   | tags
          "title": {}                                      | title
          """)
  void aBadFieldIsNamedAndNothingIsStored(String members, String field) {
    Reply reply =
        app.send("POST", "/api/v1/links", "{\"url\": \"" + URL + "\", " + members + "}")
            .expect(400);
    assertThat(reply.text("type")).isEqualTo("urn:linklet:problem:invalid-input");
    assertThat(reply.text("field")).isEqualTo(field);
    assertThat(service.items()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{",
        "[]",
        "null",
        "{}",
        "{\"url\": 5}",
        "{\"url\": \"https://a.example\"} x",
        "{\"url\": \"https://a.example\", \"url\": \"https://b.example\"}"
      })
  void malformedJsonIs400(String body) {
    assertThat(app.send("POST", "/api/v1/links", body, "content-type", "application/json").status())
        .isEqualTo(400);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2031-01-31T09:00:00+02:00",
        "2031-01-31T09:00:00+0200",
        "2031-01-31T09:00+02",
        "2031-01-31 12:30:00+05:30",
        "2031-01-31t07:00:00.000z"
      })
  void aTimeWithAnOffsetIsReadInItsUsualSpellings(String time) {
    assertThat(app.create("url", URL, "expiresAt", time).expect(201).text("expiresAt"))
        .isEqualTo("2031-01-31T07:00:00Z");
  }

  @Test
  void deepNestingIs400AndAnOversizedBodyIs413() {
    app.send("POST", "/api/v1/links", "{\"tags\":" + "[".repeat(100_000)).expect(400);
    assertThat(app.create("url", URL, "title", "x".repeat(1 << 20)).expect(413).text("detail"))
        .contains("1 MB");
  }

  @Test
  void aFormGivesWhatJsonGives() {
    Reply reply =
        app.send(
                "POST",
                "/api/v1/links",
                "url=https%3A%2F%2Fexample.com%2F%3Fq%3Da%2Bb&ttl=90&confirm=true&tags=a,+b&title=")
            .expect(201);
    assertThat(reply.body())
        .contains(
            "\"url\":\"https://example.com/?q=a+b\"",
            "12:01:30Z",
            "\"confirm\":true",
            "\"title\":null",
            "\"tags\":[\"a\",\"b\"]");
    assertThat(
            app.send("POST", "/api/v1/links", "url=https://example.com/100%")
                .expect(400)
                .text("detail"))
        .contains("%25");
    assertThat(
            app.send("POST", "/api/v1/links", "url=https://example.com/?a=1&b=2")
                .expect(400)
                .text("field"))
        .isEqualTo("b");
  }

  @Test
  void aWholeNumberMayBeTextOrHaveAPointAndABlankOptionOfANewLinkIsUnset() {
    for (Object three : List.of("3", 3.0)) {
      assertThat(
              app.create("url", URL, "maxVisits", three)
                  .expect(201)
                  .json()
                  .get("maxVisits")
                  .asInt())
          .isEqualTo(3);
    }
    assertThat(app.link(URL, "code", "", "expiresAt", "", "campaign", " ")).hasSize(6);
  }

  @Test
  void aRulesNameLosesItsControlCharacters() {
    assertThat(
            app.create(
                    "url",
                    URL,
                    "rules",
                    List.of(Map.of("name", "a\u001b[2J\nb", "percent", 5, "url", URL)))
                .json()
                .at("/rules/0/name")
                .asText())
        .isEqualTo("a [2J b");
  }

  @Test
  void unknownRoutesAndMethodsSaySo() {
    assertThat(app.api("GET", "/links/docs/faq").expect(404).text("detail")).contains("written :");
    app.api("GET", "/nope").expect(404);
    assertThat(app.api("DELETE", "/health").expect(405).headers()).containsEntry("Allow", "GET");
    app.send("PUT", "/code", null).expect(405);
  }

  @Test
  void aRefusalBlamesWhatWasSent() {
    String permanent = "/links/" + app.link(URL, "type", "permanent");
    String scheduled = "/links/" + app.link(URL, "startsAt", "2031-01-01T00:00:00Z");
    assertThat(
            Stream.of(
                    app.api("PATCH", permanent, "ttl", 5),
                    app.api("PATCH", scheduled, "ttl", 5),
                    app.api("GET", permanent + "/qr?colour=red"))
                .map(reply -> reply.expect(400).text("field")))
        .containsExactly("ttl", "ttl", "colour");
    assertThat(app.create("url", "tel:123x").text("detail")).contains("LINKLET_SCHEMES");
  }
}
