package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepeatedCreateTest extends ServiceTest {
  private static final String DIFFERS = "urn:linklet:problem:link-differs";

  static Stream<Arguments> repeats() {
    return Stream.of("externalId", "idempotencyKey")
        .flatMap(
            by ->
                Stream.of(
                    Arguments.of(by, "type", "once"),
                    Arguments.of(by, "maxVisits", 3),
                    Arguments.of(by, "password", "open sesame"),
                    Arguments.of(by, "disabled", true),
                    Arguments.of(by, "startsAt", "2030-06-09T00:00:00Z"),
                    Arguments.of(by, "expiredUrl", "https://example.com/over")));
  }

  @ParameterizedTest
  @MethodSource("repeats")
  void aRepeatNeverAnswersWithAWeakerLink(String by, String field, Object value) {
    String code = app.link(URL, by, "a");
    Reply refused = app.create("url", URL, by, "a", field, value).expect(409);
    assertThat(refused.text("type")).isEqualTo(DIFFERS);
    assertThat(refused.text("field")).isEqualTo(field);
    assertThat(app.listed("")).containsExactly(code);
  }

  @Test
  void anExternalIdDoesNotAnswerWithAnotherTarget() {
    app.link("https://example.com/jan.pdf", "externalId", "cust-7");
    assertThat(
            app.create("url", "https://example.com/feb.pdf", "externalId", "cust-7")
                .expect(409)
                .text("detail"))
        .contains("another target");
  }

  @Test
  void anotherPasswordAHigherLimitOrNoEndIsADifference() {
    String code =
        app.link(URL, "externalId", "a", "password", "one", "maxVisits", 5, "type", "permanent");
    app.create("url", URL, "externalId", "a", "password", "two").expect(409);
    app.create("url", URL, "externalId", "a", "maxVisits", 4).expect(409);
    app.create("url", URL, "externalId", "a", "ttl", "1d").expect(409);
    assertThat(
            app.create(
                    "url",
                    URL,
                    "externalId",
                    "a",
                    "password",
                    "one",
                    "maxVisits",
                    5,
                    "title",
                    "New")
                .expect(200)
                .text("code"))
        .isEqualTo(code);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void keepExistingKeepsNoWeakerLink(boolean dryRun) {
    app.link(URL, "code", "file");
    JsonNode results =
        app.api(
                "POST",
                "/batch",
                "keepExisting",
                true,
                "dryRun",
                dryRun,
                "links",
                List.of(
                    Map.of("url", URL, "code", "file", "type", "once"),
                    Map.of("url", URL + "2", "code", "file"),
                    Map.of("url", URL, "code", "file")))
            .json()
            .get("results");
    assertThat(results)
        .extracting(result -> result.get("status").asInt())
        .containsExactly(409, 409, 200);
    assertThat(results.at("/0/error/type").asText()).isEqualTo(DIFFERS);
    assertThat(results.at("/1/error/detail").asText()).contains("another target");
  }

  @Test
  void findIfExistsFindsNoWeakerLink() {
    shlink("customSlug=file").expect(200);
    shlink("customSlug=file&maxVisits=1").expect(409);
    String open = shlink("").expect(200).text("shortCode");
    Reply limited = shlink("maxVisits=10&shortCodeLength=5").expect(200);
    assertThat(limited.text("shortCode")).hasSize(12).isNotEqualTo(open);
    assertThat(limited.json().at("/meta/maxVisits").asInt()).isEqualTo(10);
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = "order-7")
  void aLateRetryDoesNotBringBackADeletedLink(String externalId) {
    Object[] fields = {"url", URL, "type", "once", "idempotencyKey", "k", "externalId", externalId};
    String code = app.create(fields).expect(201).text("code");
    app.api("DELETE", "/links/" + code).expect(204);
    assertThat(app.create(fields).expect(409).text("detail")).contains("deleted");
    assertThat(app.listed("")).isEmpty();

    service.clock.advance(Duration.ofDays(31));
    app.create(fields).expect(201);
  }

  @Test
  void aDeleteStillFreesAnExternalIdForANewRequest() {
    String code = app.link(URL, "externalId", "a", "idempotencyKey", "first");
    app.api("DELETE", "/links/" + code).expect(204);
    assertThat(app.link(URL, "externalId", "a", "idempotencyKey", "second")).isNotEqualTo(code);
  }

  private Reply shlink(String more) {
    return app.send("POST", "/rest/v3/short-urls", "findIfExists=true&longUrl=" + URL + "&" + more);
  }
}
