package dev.linklet.faults;

import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.DynamoProxy.Fault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.SetParams;

/**
 * Brings every kind of fault in a seeded order, again and again, over a steady drizzle of failed
 * DynamoDB calls.
 */
final class FaultInjector {
  private static final List<Fault> SLOW =
      List.of(Fault.HANG, Fault.APPLY_LATE, Fault.APPLY_LATE, Fault.REPLY_LATE);
  private static final List<Fault> QUICK =
      List.of(
          Fault.DROP,
          Fault.THROTTLE,
          Fault.ERROR_500,
          Fault.LOSE_REPLY,
          Fault.LOSE_REPLY,
          Fault.CUT_REPLY,
          Fault.APPLY_THEN_500);

  /** Longer than a cache entry is fresh. */
  private static final int LONG_OUTAGE_MILLIS = 65_000 / History.SPEED;

  private final DynamoProxy dynamo;
  private final RedisProxy proxy;
  private final Jedis redis;
  private final History history;
  private final Random random;
  private final List<Runnable> faults;

  FaultInjector(DynamoProxy dynamo, RedisProxy proxy, Jedis redis, History history, long seed) {
    this.dynamo = dynamo;
    this.proxy = proxy;
    this.redis = redis;
    this.history = history;
    this.random = new Random(seed);
    this.faults =
        new ArrayList<>(
            List.of(
                () -> history.storeOutage(() -> dynamo.refuseFor(Duration.ofMillis(400))),
                () -> storeFails(Fault.HANG, 2400),
                () -> storeFails(Fault.THROTTLE, 400),
                () -> storeFails(Fault.ERROR_500, 400),
                () -> storeFails(Fault.LOSE_REPLY, 100),
                () -> storeFails(Fault.CUT_REPLY, 200),
                () -> storeFails(call -> call.isWrite() ? Fault.REPLY_LATE : Fault.NONE, 1200),
                () -> storeFails(this::hideSpends, 800),
                this::storeFailsLongAfterChangesMissRedis,
                () -> redisFails(RedisProxy.Mode.HANG),
                () -> redisFails(RedisProxy.Mode.LOSE_REPLIES),
                () -> redisRefusesWrites("maxmemory"),
                () -> history.redisTrouble(redis::flushAll),
                this::redisComesBackWithOldEntries));
  }

  /** Each spell comes once, and then they go on coming for as long as {@code more} says. */
  void injectFaults(BooleanSupplier more) {
    for (int n = 0; n < faults.size() || more.getAsBoolean(); n++) {
      if (n % faults.size() == 0) {
        Collections.shuffle(faults, random);
        dynamo.calls.clear();
      }
      failSomeCalls();
      pause(650);
      faults.get(n % faults.size()).run();
    }
    failSomeCalls();
  }

  private void failSomeCalls() {
    dynamo.fail(
        call -> {
          int draw = random.nextInt(1000);
          if (draw < SLOW.size()) {
            return SLOW.get(draw);
          }
          if (draw < 80) {
            return QUICK.get(draw % QUICK.size());
          }
          return call.operation().equals("BatchGetItem") ? Fault.UNPROCESSED : Fault.STALE;
        });
  }

  private void storeFails(Fault fault, int millis) {
    storeFails(_call -> fault, millis);
  }

  private void storeFails(Function<DynamoProxy.Call, Fault> choice, int millis) {
    history.storeOutage(
        () -> {
          dynamo.fail(choice);
          pause(millis);
        });
  }

  /** Writes work unseen and most reads fail, so that visitors who have spent a visit get 503. */
  private Fault hideSpends(DynamoProxy.Call call) {
    if (call.isWrite()) {
      return Fault.APPLY_THEN_500;
    }
    return random.nextInt(4) == 0 ? Fault.NONE : Fault.ERROR_500;
  }

  private void storeFailsLongAfterChangesMissRedis() {
    redisFails(RedisProxy.Mode.RESET);
    // Without the replica that it is told to have, Redis refuses deletes too.
    redisRefusesWrites("min-replicas-to-write");
    storeFails(Fault.ERROR_500, LONG_OUTAGE_MILLIS);
  }

  private void redisFails(RedisProxy.Mode mode) {
    history.redisTrouble(
        () -> {
          proxy.mode = mode;
          pause(800);
          proxy.mode = RedisProxy.Mode.PASS;
        });
  }

  /**
   * {@code setting} is one that has this effect at 1, and none at 0. It lasts longer than an
   * instance skips a failed Redis.
   */
  private void redisRefusesWrites(String setting) {
    history.redisTrouble(
        () -> {
          redis.configSet(setting, "1");
          pause(800);
          redis.configSet(setting, "0");
        });
  }

  private void redisComesBackWithOldEntries() {
    var old = new HashMap<String, String>();
    redis.keys("*").forEach(key -> old.put(key, redis.get(key)));
    old.values().removeIf(Objects::isNull);
    pause(2000);
    history.redisTrouble(
        () -> old.forEach((key, value) -> redis.set(key, value, SetParams.setParams().ex(60))));
  }

  private static void pause(int millis) {
    LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
  }
}
