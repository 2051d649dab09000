package dev.linklet.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.clicks.LogBatches;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.migrations.MigrationStore;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.objects.ObjectStore;
import dev.linklet.rig.Failing;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Figures equal a plain tally, however lines arrive and whatever fails. */
@Tag("long")
class ClickFilesTest extends ServiceTest {
  private static final int FAILURES_ONE_IN = 25;

  private final AtomicInteger failures = new AtomicInteger();

  /** The seed fixes the draws, but not the threads' timing. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void racingAndFailingInstancesMigrateAndCountExactly(long seed) {
    var random = new Random(seed);
    var traffic = new Traffic(service, random);
    traffic.run(60);
    SecondRelease.count(traffic, service);
    var questions = new RandomQuestions(traffic.clicks, random);
    // The first instance has seen the migrations end.
    app = service.instance();
    traffic.assertAnswers(app);

    var racers = List.of(new Racer(random.nextLong()), new Racer(random.nextLong()));
    Parallel.run(
        2,
        2,
        n ->
            racers
                .get(n)
                .until(
                    handler -> {
                      handler.keepUp();
                      return new MigrationStore(service.dependencies().table())
                          .read()
                          .underWay()
                          .isEmpty();
                    }));
    traffic.assertAnswers(app);

    traffic.run(120);
    List<List<String>> batches = new ArrayList<>();
    for (int size : List.of(30, 70)) {
      var lines = new ArrayList<>(service.log);
      Collections.shuffle(lines, random);
      batches.addAll(Concurrently.chunks(lines, size));
    }
    Collections.shuffle(batches, random);
    Parallel.run(
        2,
        2,
        n -> {
          for (int turn = n; turn < batches.size(); turn += 2) {
            Map<String, String> messages = service.rowsOf(LogBatches.of(batches.get(turn)));
            service.clock.advance(Duration.ofMinutes(20));
            racers.get(n).until(handler -> handler.take(messages).isEmpty());
          }
          return n;
        });
    assertThat(failures).hasValueGreaterThan(0);
    questions.ask(app, 15);
    traffic.assertAnswers(app);

    service.items().stream()
        .filter(item -> item.sortKey().equals("total"))
        .forEach(service::remove);
    service.insights(service.clock).rebuildTotals();
    service.fold();
    questions.ask(app, 15);
    traffic.assertAnswers(app);
    assertThat(
            service.query(
                "SELECT count(*) = count(DISTINCT (link, writer, number)) FROM"
                    + " 'FILES/clicks/*/*.parquet'"))
        .as("no replaced file is left for an analyst to count twice")
        .containsExactly("true");
  }

  @Test
  void aReaderSeesEachClickOnceAtEveryStepOfAFold() {
    String code = app.link(URL);
    app.visit(code);
    service.countClicks();
    service.fold();
    app.visit(code);
    service.countClicks();
    service.clock.advance(Duration.ofHours(1));

    var seen = new ConcurrentLinkedQueue<Integer>();
    service
        .insights(
            service.dependencies(),
            beforeEachCall(_call -> seen.add(clicks(service.instance(), code))))
        .keepUp();
    assertThat(seen).hasSizeGreaterThan(5).containsOnly(2);
    assertThat(service.objects.keys()).noneMatch(key -> key.contains("recent"));
  }

  @Test
  void aReaderWhoseFilesAreReplacedUnderItStartsAgain() {
    String code = app.link(URL);
    app.visit(code);
    service.countClicks();
    var folded = new AtomicBoolean();
    ObjectStore racing =
        beforeEachCall(
            call -> {
              if (call.equals("download") && !folded.getAndSet(true)) {
                service.fold();
              }
            });
    var reader =
        new Instance(service.insights(service.dependencies(), racing)::answer, Service.ADMIN_KEY);
    assertThat(clicks(reader, code)).isEqualTo(1);
    assertThat(folded).isTrue();
  }

  @Test
  void filesThatHaveLostTheirManifestAreLeftAlone() {
    String code = app.link(URL);
    service.countClicks();
    app.visit(code);
    service.countClicks();
    service.objects.delete("manifest.json");
    List<String> files = service.objects.keys();
    assertThatThrownBy(service::countClicks).hasMessageContaining("lost their manifest.json");
    app.api("GET", "/links/" + code + "/stats").expect(500);
    assertThat(service.objects.keys()).hasSameElementsAs(files);
  }

  private static int clicks(Instance reader, String code) {
    return reader.api("GET", "/links/" + code + "/stats").expect(200).json().get("clicks").asInt();
  }

  private ObjectStore beforeEachCall(Consumer<String> action) {
    return (ObjectStore)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {ObjectStore.class},
            (_proxy, method, arguments) -> {
              action.accept(method.getName());
              return method.invoke(service.objects, arguments);
            });
  }

  /** An instance of the insights function that keeps failing, and is replaced when it is killed. */
  private final class Racer {
    private final Random random;
    private Failing faults;
    private InsightsHandler handler;

    Racer(long seed) {
      random = new Random(seed);
    }

    boolean until(Predicate<InsightsHandler> done) {
      for (int tries = 0; tries < 3000; tries++) {
        if (faults == null || faults.isKilled()) {
          start();
        }
        try {
          if (done.test(handler)) {
            return true;
          }
          LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        } catch (StoreUnavailable e) {
          failures.incrementAndGet();
          // A dead runner's lease runs out.
          service.clock.advance(Duration.ofMinutes(2));
        }
      }
      throw new AssertionError("The work never ended");
    }

    private void start() {
      faults = new Failing(random.nextLong(), FAILURES_ONE_IN);
      Dependencies plain = service.dependencies();
      handler =
          service.insights(
              Dependencies.of(
                  plain.settings(), plain.clock(), faults.around(plain.table()), _line -> {}),
              faults.around(service.objects));
    }
  }
}
