package dev.linklet.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.local.server.Checkout;
import dev.linklet.local.server.RedisServer;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.resource.Resources;
import dev.linklet.runtime.LambdaProcess;
import dev.linklet.settings.Setting;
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

  /** Enough that none is asked for 20 times a second and so becomes hot. */
  private static final int LINKS = 2000;

  /** Many short rounds in turn, so that a drift in the machine's speed reaches all three alike. */
  private static final int WARM_ROUNDS = 61;

  private static final int WARM_UP = 40_000;
  private static final int CALLS = 1000;

  void warm() throws IOException {
    LambdaProcess constant =
        servers.own(
            new LambdaProcess(
                JAR + File.pathSeparator + Checkout.resolve("tools/bench/target/classes"),
                ConstantHandler.class.getName(),
                Map.of(),
                List.of(),
                log("constant")));
    LambdaProcess ours =
        servers.own(
            new LambdaProcess(
                JAR.toString(), HANDLER, environment(LINKS), List.of(), log("redirect")));
    List<byte[]> events = IntStream.range(0, LINKS).mapToObj(LambdaBench::event).toList();
    IntConsumer baselineCall = _n -> redirect(constant, events.get(0));
    IntConsumer hotCall = _n -> redirect(ours, events.get(0));
    var turn = new AtomicInteger();
    IntConsumer redisCall = _n -> redirect(ours, events.get(turn.incrementAndGet() % LINKS));
    List.of(baselineCall, redisCall, hotCall).forEach(call -> Figures.medianMicros(WARM_UP, call));

    var baseline = new ArrayList<Double>();
    var hot = new ArrayList<Double>();
    var redis = new ArrayList<Double>();
    for (int round = 0; round < WARM_ROUNDS; round++) {
      baseline.add(Figures.medianMicros(CALLS, baselineCall));
      hot.add(Figures.medianMicros(CALLS, hotCall));
      redis.add(Figures.medianMicros(CALLS, redisCall));
    }
    Figures.atMost(1.2, "Warm redirect, hot link", "us", hot, baseline);
    Figures.atMost(1.6, "Warm redirect, from Redis", "us", redis, baseline);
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
      byte[] event = event(n);
      try (var function =
          new LambdaProcess(JAR.toString(), HANDLER, environment, List.of(), log("redirect"))) {
        (priming ? primed : unprimed)
            .add(Figures.medianMicros(1, _call -> redirect(function, event)) / 1e3);
      }
    }
    Figures.atMost(0.1, "First redirect, from DynamoDB", "ms", primed, unprimed);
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

  private static byte[] event(int link) {
    return Resources.read("/visit.json").replace("CODE", "c" + link).getBytes(UTF_8);
  }

  private static void redirect(LambdaProcess function, byte[] event) {
    String reply = new String(function.invoke(event), UTF_8);
    if (!reply.contains("\"statusCode\":302")) {
      throw new IllegalStateException("Expected a redirect but got " + reply);
    }
  }
}
