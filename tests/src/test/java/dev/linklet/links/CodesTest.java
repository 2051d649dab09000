package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodesTest extends ServerTest {
  @ParameterizedTest
  @ValueSource(strings = {"counter", "random", "hash"})
  void aThousandParallelCreatesGiveAThousandCodes(String strategy) throws Exception {
    restartWith("CODE_STRATEGY=" + strategy);
    List<String> codes = Parallel.run(1000, 20, n -> service.either(n).link(URL + n));
    assertThat(codes).doesNotHaveDuplicates().allMatch(code -> code.matches("[0-9A-Za-z]{6}"));
    assertThat(dynamo.writes()).as("writes for 1,000 creates").isLessThan(1100);

    service.set("REDIS_URL=");
    Instance uncached = service.instance();
    assertThat(Parallel.run(1000, 8, n -> uncached.visit(codes.get(n)).location()))
        .isEqualTo(IntStream.range(0, 1000).mapToObj(n -> URL + n).toList());
  }

  @Test
  void oneOfTwentyGetsACustomCode() {
    List<Reply> replies =
        Parallel.atOnce(20, n -> service.either(n).create("url", URL + n, "code", "sale"));
    assertThat(Parallel.statuses(replies)).isEqualTo(Map.of(201, 1L, 409, 19L));
    assertThat(replies)
        .filteredOn(reply -> reply.status() == 201)
        .extracting(reply -> reply.text("url"))
        .containsExactly(app.visit("sale").location());
  }

  @ParameterizedTest
  @ValueSource(strings = {"counter", "random", "hash"})
  void twentyReuseCreatesGiveOneLink(String strategy) throws Exception {
    restartWith("CODE_STRATEGY=" + strategy);
    List<Reply> replies =
        Parallel.atOnce(20, n -> service.either(n).create("url", URL, "reuse", true));
    assertThat(Parallel.statuses(replies)).isEqualTo(Map.of(201, 1L, 200, 19L));
    assertThat(replies)
        .extracting(reply -> reply.text("code"))
        .containsOnly(replies.get(0).text("code"));
    assertThat(service.items()).filteredOn(item -> item.has("url")).hasSize(1);
  }

  @Test
  void aRepeatedCreateFinishesWhatAFailedOneBegan() {
    dynamo.fail(
        call ->
            call.isWrite() && call.body().toString().contains(URL) ? Fault.ERROR_500 : Fault.NONE);
    app.create("url", URL, "idempotencyKey", "row-1").expect(503);
    dynamo.heal();
    String code = service.second.link(URL, "idempotencyKey", "row-1");
    assertThat(app.create("url", URL, "idempotencyKey", "row-1").expect(200).text("code"))
        .isEqualTo(code);
    assertThat(service.items()).filteredOn(item -> item.has("url")).hasSize(1);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOSE_REPLY", "APPLY_THEN_500"})
  void aCreateWhoseReplyIsLostStillSucceeds(Fault fault) {
    dynamo.failOnce(DynamoProxy.Call::isWrite, fault);
    assertThat(app.visit(app.link(URL, "code", "mine")).location()).isEqualTo(URL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"counter", "random", "hash"})
  void codesRunOutWithoutOverwritingALink(String strategy) throws Exception {
    restartWith("CODE_LENGTH=1", "CODE_STRATEGY=" + strategy);
    List<Reply> replies = Parallel.run(90, 4, n -> service.either(n).create("url", URL + n));
    List<Reply> made = replies.stream().filter(reply -> reply.status() == 201).toList();
    // "s" and "S" are reserved.
    assertThat(made.size()).isBetween(strategy.equals("counter") ? 60 : 40, 60);
    assertThat(made)
        .allSatisfy(
            link ->
                assertThat(app.api("GET", "/links/" + link.text("code")).text("url"))
                    .isEqualTo(link.text("url")));
    assertThat(replies)
        .filteredOn(reply -> reply.status() != 201)
        .extracting(reply -> reply.expect(503).text("type"))
        .containsOnly("urn:linklet:problem:codes-exhausted");
  }
}
