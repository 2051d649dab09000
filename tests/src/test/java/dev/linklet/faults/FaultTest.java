package dev.linklet.faults;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.clicks.LogBatches;
import dev.linklet.core.cache.CacheEntry;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.deploy.TlsCluster;
import dev.linklet.platform.text.Resources;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerStorage;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Service;
import dev.linklet.rig.StoredItems;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

/** Run for longer, or with other draws, with {@code -Dfaults.operations=100000 -Dfaults.seed=2}. */
class FaultTest {
  private static final int OPERATIONS = Integer.getInteger("faults.operations", 3000);
  private static final long SEED = Long.getLong("faults.seed", 1);
  private static final int CLIENTS = 12;

  @Test
  void thePromisesHoldUnderFaults() throws Exception {
    var history = new History();
    var servers = new ServerStorage();
    try (TlsCluster redis = TlsCluster.start(Servers.folder("cluster"));
        AutoCloseable trust = redis.trustHere();
        var proxy = new RedisProxy(redis.tlsPort());
        Jedis admin = redis.admin();
        var service =
            new Service(
                servers,
                "REDIS_URL=" + proxy.url(),
                "PRIMING=true",
                "DOMAINS=" + String.join(",", Workload.DOMAINS))) {
      // The run goes on from the first release's counter, among its links.
      StoredItems.load(Reply.parse(Resources.read("/format-1/stored.json")), service);
      var workload =
          new Workload(
              Stream.generate(() -> service.instance(history.clock)).limit(3).toList(), history);
      var injector = new FaultInjector(servers.dynamo, proxy, admin, history, SEED);
      CompletableFuture<Void> rounds =
          CompletableFuture.runAsync(
              () -> injector.injectFaults(() -> history.ops.size() < OPERATIONS),
              work -> new Thread(work).start());
      Parallel.atOnce(
          CLIENTS,
          client -> {
            var random = new Random(SEED * CLIENTS + client);
            while (!rounds.isDone()) {
              workload.step(random);
            }
            return client;
          });
      rounds.join();
      servers.dynamo.heal();
      workload.finish();
      history.skip(CacheEntry.LONGEST_LIFE);
      assertThat(
              service
                  .insights(history.clock)
                  .take(service.rowsOf(LogBatches.of(List.copyOf(service.log)))))
          .isEmpty();
      workload.checkAgreement();
      history.addTroublesFrom(service.log);
      assertThat(String.join("\n", service.log))
          .as("the cache was used, and refused writes in both ways")
          .contains("RedisHits", "OOM command", "NOREPLICAS");
    }

    Map<Integer, Long> statuses =
        new TreeMap<>(history.ops.stream().collect(groupingBy(History.Op::status, counting())));
    long slowest =
        history.ops.stream()
                .mapToLong(op -> Duration.between(op.start(), op.end()).toMillis())
                .max()
                .orElseThrow()
            / History.SPEED;
    System.out.println(
        history.ops.size()
            + " operations with seed "
            + SEED
            + "; the slowest took "
            + slowest
            + " ms; statuses "
            + statuses);
    assertThat(new HistoryChecker(history).violations().stream().limit(20)).isEmpty();
    assertThat(statuses)
        .as("the run met every kind of answer")
        .containsKeys(200, 201, 204, 302, 303, 404, 409, 410, 503);
    assertThat(
            history.ops.stream()
                .filter(History.Op::isRedirect)
                .map(History.Op::address)
                .collect(groupingBy(LinkAddress::code, toSet()))
                .values())
        .as("one code was visited on both domains")
        .anyMatch(addresses -> addresses.size() == 2);
    assertThat(history.idAnswers)
        .as("creates with one external id both won and lost")
        .extracting(History.IdAnswer::status)
        .contains(200, 201);
    List<History.Op> betweenOutages =
        history.ops.stream()
            .filter(
                op ->
                    history.storeOutages.stream()
                        .noneMatch(outage -> outage.overlaps(op.start(), op.end())))
            .toList();
    assertThat(betweenOutages.stream().filter(op -> op.status() == 503).count())
        .as("most faults are ridden out")
        .isLessThan(betweenOutages.size() / 4);
  }
}
