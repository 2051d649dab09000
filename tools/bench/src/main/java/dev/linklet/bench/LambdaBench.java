package dev.linklet.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.local.server.Checkout;
import dev.linklet.local.server.RedisServer;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Resources;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.runtime.LambdaProcess;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The redirect jar under AWS's runtime client, timed from handing it an event until it is idle
 * again.
 */
record LambdaBench(BenchServers servers) {
  private static final Path JAR =
      Checkout.resolve("functions/redirect/target/linklet-redirect.jar");
  private static final String HANDLER = RedirectHandler.class.getName();

  /** Enough that none is asked for often enough to become hot. */
  private static final int LINKS = 2000;

  /** Many short rounds in turn, so that a drift in the machine's speed reaches all alike. */
  private static final int WARM_ROUNDS = 401;

  private static final int WARM_UP = 40_000;
  private static final int CALLS = 100;

  void warm() throws IOException {

    Map<String, String> environment = environment(LINKS);
    servers.addLinksWithRules(environment, LINKS);
    servers.addPersonalLinks(environment, LINKS);
    LambdaProcess constant = baseline(ConstantHandler.class, environment);
    LambdaProcess lookup = baseline(BareLookupHandler.class, environment);
    LambdaProcess ours =
        servers.own(
            new LambdaProcess(JAR.toString(), HANDLER, environment, List.of(), log("redirect")));
    List<IntConsumer> calls =
        List.of(
            visits(constant, "c", 1),
            visits(ours, "c", 1),
            visits(ours, "c", LINKS),
            visits(ours, "r", 1),
            visits(ours, "r", LINKS),
            visits(lookup, "c", 1),
            visits(ours, "p", LINKS));
    calls.forEach(call -> Figures.medianMicros(WARM_UP, call));
    List<List<Double>> times = Figures.inTurn(WARM_ROUNDS, CALLS, calls);
    Figures.atMost(1.1, "Warm redirect, hot link", "us", times.get(1), times.get(0));
    Figures.atMost(1.1, "Warm redirect, from Redis", "us", times.get(2), times.get(5));
    Figures.atMost(1.15, "20 rules against none, hot", "us", times.get(3), times.get(1));
    Figures.atMost(1.15, "20 rules against none, from Redis", "us", times.get(4), times.get(2));
    Figures.atMost(
        1.15, "A personal link against a plain one, from Redis", "us", times.get(6), times.get(2));
    Figures.megabytes(12, "Redirect jar", Files.size(JAR));
    Path status = Path.of("/proc", Long.toString(ours.pid()), "status");
    if (Files.exists(status)) {
      Figures.megabytes(
          200,
          "Redirect process, peak resident",
          1024
              * Long.parseLong(
                  Files.readString(status).replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1")));
    }
  }

  void first() throws IOException {
    Map<String, String> environment = environment(2 * Figures.ROUNDS);
    var primed = new ArrayList<Double>();
    var unprimed = new ArrayList<Double>();
    for (int n = 0; n < 2 * Figures.ROUNDS; n++) {
      boolean priming = n % 2 == 0;
      environment.put(Setting.PRIMING.variable(), Boolean.toString(priming));
      byte[] event = event("c" + n);
      try (var function =
          new LambdaProcess(JAR.toString(), HANDLER, environment, List.of(), log("redirect"))) {
        (priming ? primed : unprimed)
            .add(Figures.medianMicros(1, _call -> redirect(function, event)) / 1e3);
      }
    }
    Figures.atMost(0.1, "First redirect, from DynamoDB", "ms", primed, unprimed);
  }

  private LambdaProcess baseline(Class<?> handler, Map<String, String> environment)
      throws IOException {
    String code = JAR + File.pathSeparator + Checkout.resolve("tools/bench/target/classes");
    return servers.own(
        new LambdaProcess(
            code, handler.getName(), environment, List.of(), log(handler.getSimpleName())));
  }

  /** The links are in the store, and Redis is empty. */
  private Map<String, String> environment(int links) throws IOException {
    Map<String, String> environment = servers.store("store", links);
    environment.put(
        Setting.REDIS_URL.variable(),
        servers.own(RedisServer.start(servers.folder("redis"))).url());
    return environment;
  }

  private Path log(String name) throws IOException {
    return servers.folder("logs").resolve(name + ".log");
  }

  /** Each call visits the next of the links whose codes have this prefix. */
  private static IntConsumer visits(LambdaProcess function, String prefix, int links) {
    List<byte[]> events = IntStream.range(0, links).mapToObj(n -> event(prefix + n)).toList();
    var turn = new AtomicInteger();
    return _call -> redirect(function, events.get(turn.incrementAndGet() % links));
  }

  private static byte[] event(String code) {
    return Resources.read("/visit.json").replace("CODE", code).getBytes(UTF_8);
  }

  private static void redirect(LambdaProcess function, byte[] event) {
    String reply = new String(function.invoke(event), UTF_8);
    if (!reply.contains("\"statusCode\":302")) {
      throw new IllegalStateException("Expected a redirect but got " + reply);
    }
  }
}
