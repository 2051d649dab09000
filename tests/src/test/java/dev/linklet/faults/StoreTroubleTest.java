package dev.linklet.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.linklet.platform.deadline.Deadline;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import dev.linklet.rig.Servers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StoreTroubleTest extends ServerTest {
  @Test
  void openLinksOutlastTheStoreAndOthersAre503() {
    String open = app.link(URL);
    String secret = app.link(URL, "type", "once");
    String expiring = app.link(URL, "ttl", "5m");
    String deleted = app.link(URL);
    String closed = app.link(URL);
    app.api("DELETE", "/links/" + deleted).expect(204);
    app.api("PATCH", "/links/" + closed, "maxVisits", 5).expect(200);
    dynamo.fail(_call -> Fault.ERROR_500);
    service.clock.advance(Duration.ofMinutes(10));
    assertThat(
            Stream.of(open, secret, expiring, deleted, closed, "unknown")
                .map(code -> service.second.visit(code).status()))
        .containsExactly(302, 503, 503, 503, 503, 503);
    dynamo.calls.clear();
    service.second.visit(open).expect(302);
    assertThat(dynamo.calls).as("a store known to be failing is not asked").isEmpty();
    service.clock.advance(Duration.ofDays(1));
    service.second.visit(open).expect(503);
  }

  @Test
  void aStaleEntryIsNotServedOnceTheStoreIsBack() {
    String code = app.link(URL);
    service.set("REDIS_URL=");
    service.instance().api("DELETE", "/links/" + code).expect(204);
    dynamo.fail(_call -> Fault.ERROR_500);
    service.clock.advance(Duration.ofMinutes(2));
    app.visit(code).expect(302);
    dynamo.heal();
    service.clock.advance(Duration.ofSeconds(2));
    app.visit(code).expect(404);
  }

  @Test
  void theOutageCacheCanBeTurnedOff() throws Exception {
    restartWith("OUTAGE_CACHE=0");
    String code = app.link(URL);
    dynamo.fail(_call -> Fault.ERROR_500);
    service.clock.advance(Duration.ofSeconds(60));
    app.visit(code).expect(503);
  }

  @Test
  void aListWaitsForAPageThatARedirectWouldGiveUpOn() {
    String code = app.link(URL, "type", "once");
    dynamo.fail(_call -> Fault.REPLY_LATE);
    assertThat(app.listed("")).containsExactly(code);
    app.visit(code).expect(503);
  }

  @Test
  void anErrorThatWillNotPassIsNoOutage() {
    Servers.CLIENT.deleteTable(delete -> delete.tableName(service.table));
    await()
        .untilAsserted(
            () -> assertThat(app.create("url", URL).text("type")).endsWith("internal-error"));
  }

  @Test
  void anAppliedEditSucceedsWithoutItsClickTotal() {
    String code = app.link(URL);
    dynamo.fail(call -> call.operation().equals("BatchGetItem") ? Fault.ERROR_500 : Fault.NONE);
    assertThat(app.api("PATCH", "/links/" + code, "title", "T").expect(200).body())
        .contains("\"clicks\":null", "\"title\":\"T\"");
  }

  @Test
  void theRetryOfACreateThatEndedIn503LogsIt() {
    var written = new AtomicBoolean();
    dynamo.fail(
        call ->
            written.get()
                ? Fault.DROP
                : written.compareAndSet(false, call.body().toString().contains(URL))
                        && written.get()
                    ? Fault.LOSE_REPLY
                    : Fault.NONE);
    app.send("POST", "/api/v1/links", "url=" + URL, "idempotency-key", "one").expect(503);
    dynamo.heal();
    app.create("url", URL, "idempotencyKey", "one").expect(200);
    service.countClicks();
    assertThat(app.api("GET", "/reports/daily").json().get("created").asInt()).isEqualTo(1);
  }

  @Test
  void aBatchThatRunsOutOfTimeRaisesNoAlarm() {
    Reply reply =
        Deadline.within(
            Duration.ofSeconds(1),
            () -> app.api("POST", "/batch", "links", List.of(Map.of("url", URL))));
    assertThat(reply.json().at("/results/0/status").asInt()).isEqualTo(503);
    assertThat(service.log).isEmpty();
  }

  @Test
  void aReplayedOldBatchShortensTheLifeOfNoCounter() {
    String code = app.link(URL, "ttl", "1d");
    service.log.clear();
    app.visit(code);
    app.visit(code);
    List<String> old = List.copyOf(service.log);
    service.log.clear();
    app.api("PATCH", "/links/" + code, "type", "permanent").expect(200);
    app.visit(code);
    service.countClicks();
    service.log.addAll(old);
    service.log.removeIf(line -> !line.contains("expires"));
    service.countClicks();
    assertThat(app.api("GET", "/links/" + code).json().get("clicks").asInt()).isEqualTo(3);
    assertThat(service.items()).noneMatch(item -> item.has("purgeAt"));
  }
}
