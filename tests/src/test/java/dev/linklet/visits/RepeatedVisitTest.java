package dev.linklet.visits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepeatedVisitTest extends ServerTest {
  @ParameterizedTest
  @CsvSource({"type,once,1", "password,p,0", "title,Open,0"})
  void aDoubleTapGetsTheTargetTwiceAndCountsOnce(String field, String value, int spent) {
    String code = app.link(URL, field, value, "confirm", true);
    String form = "password=p&visit=" + token(app.visit(code).expect(200));
    assertThat(Parallel.atOnce(2, n -> service.either(n).send("POST", "/" + code, form)))
        .extracting(Reply::location)
        .containsOnly(URL);
    service.clock.advance(Duration.ofSeconds(29));
    app.send("POST", "/" + code, form).expect(303);
    service.countClicks();
    assertThat(app.api("GET", "/links/" + code).body())
        .contains("\"visits\":" + spent + ",\"clicks\":1,");
  }

  @Test
  void afterThirtySecondsItIsANewVisit() {
    String code = app.link(URL, "maxVisits", 2);
    var statuses = new ArrayList<Integer>();
    for (int i = 0; i < 3; i++) {
      statuses.add(app.send("POST", "/" + code, "visit=same").status());
      service.clock.advance(Duration.ofSeconds(30));
    }
    assertThat(statuses).containsExactly(303, 303, 410);
  }

  @Test
  void fiftyPeopleWithTheirOwnFormsGetOneRedirect() {
    String code = app.link(URL, "type", "once", "confirm", true);
    List<String> tokens = Stream.generate(() -> token(app.visit(code))).limit(50).toList();
    assertThat(
            Parallel.statuses(
                Parallel.atOnce(
                    50, n -> service.either(n).send("POST", "/" + code, "visit=" + tokens.get(n)))))
        .isEqualTo(Map.of(303, 1L, 410, 49L));
  }

  @Test
  void aRepeatIsRecognisedOnceTheCacheKnowsThatTheLinkIsUsed() {
    String code = app.link(URL, "type", "once");
    service.clock.advance(Duration.ofSeconds(59));
    app.send("POST", "/" + code, "visit=mine").expect(303);
    service.clock.advance(Duration.ofSeconds(2));
    app.visit(code).expect(410);
    assertThat(app.send("POST", "/" + code, "visit=mine").location()).isEqualTo(URL);
  }

  @Test
  void aStoreThatAnswersEveryWriteLateLosesNoVisitAndNoCreate() {
    dynamo.fail(call -> call.isWrite() ? Fault.REPLY_LATE : Fault.NONE);
    String code = app.link(URL, "type", "once");
    assertThat(app.visit(code).location()).isEqualTo(URL);
    assertThat(service.log).filteredOn(line -> line.contains("\"create\"")).hasSize(1);
  }

  @Test
  void theButtonOnThe503PageFinishesTheSameVisit() {
    String code = app.link(URL, "type", "once");
    var spent = new AtomicBoolean();
    dynamo.fail(
        call ->
            spent.get()
                ? Fault.DROP
                : spent.compareAndSet(false, call.isWrite()) && call.isWrite()
                    ? Fault.LOSE_REPLY
                    : Fault.NONE);
    String token = token(app.visit(code, "accept", "text/html").expect(503));
    dynamo.heal();
    app.visit(code).expect(410);
    assertThat(service.second.send("POST", "/" + code, "visit=" + token).location()).isEqualTo(URL);
    service.countClicks();
    assertThat(app.api("GET", "/links/" + code).json().get("clicks").asInt()).isEqualTo(1);
  }

  @Test
  void aVisitorsTokenStaysText() {
    assertThat(
            app.send("POST", "/" + app.link(URL, "passwordHash", SESAME_HASH), "visit=\"><b>")
                .body())
        .contains("value=\"&quot;&gt;&lt;b&gt;\"");
  }

  private static String token(Reply page) {
    return Pattern.compile("name=\"visit\" value=\"(\\w+)\"")
        .matcher(page.body())
        .results()
        .findAny()
        .orElseThrow()
        .group(1);
  }
}
