package dev.linklet.redis;

import dev.linklet.code.LinkAddress;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.fault.CircuitBreaker;
import dev.linklet.link.CacheEntry;
import dev.linklet.link.LinkCache;
import dev.linklet.link.Receipt;
import dev.linklet.link.StoredLink;
import dev.linklet.settings.RedisAddress;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;

/**
 * The shared cache in Redis or Valkey, behind a breaker. Every command names one key, as a cluster
 * requires.
 */
public final class RedisCache implements LinkCache {
  private static final String SET_UNLESS_NEWER =
      """
      local held, fresh = string.match(redis.call('GET', KEYS[1]) or '', '^(%d+) (%d+)')
      if not held or tonumber(held) <= tonumber(ARGV[1]) or tonumber(fresh) <= tonumber(ARGV[4]) then
        redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])
      end
      """;

  private static final String SET_UNLESS_RECENT =
      """
      local held = redis.call('GET', KEYS[1])
      if held and tonumber(string.match(held, '^%d+')) + ARGV[3] > tonumber(ARGV[1]) then
        return held
      end
      redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])
      """;

  private final RedisConnection connection;
  private final Duration outageCache;
  private final String keyPrefix;
  private final CircuitBreaker breaker;
  private final InstantSource clock;
  private final Log log;

  public RedisCache(
      RedisAddress address, String table, Duration outageCache, InstantSource clock, Log log) {
    this.outageCache = outageCache;
    this.connection = new RedisConnection(address);
    this.keyPrefix = EntryText.KEY_PREFIX + table + ":";
    this.breaker = new CircuitBreaker(clock);
    this.clock = clock;
    this.log = log;
  }

  @Override
  public Optional<CacheEntry> get(LinkAddress address) {
    if (!breaker.allows()) {
      return Optional.empty();
    }
    return call(redis -> Optional.ofNullable(redis.get(key(address)))).flatMap(EntryText::read);
  }

  @Override
  public void fill(LinkAddress address, CacheEntry entry) {
    if (breaker.allows()) {
      writeThrough(address, entry);
    }
  }

  @Override
  public Optional<Instant> writeThrough(
      LinkAddress address, CacheEntry entry, @Nullable StoredLink replaced) {
    run(SET_UNLESS_NEWER, address, entry);
    return breaker.isOpen() ? Optional.of(clock.instant().plus(outageCache)) : Optional.empty();
  }

  private void run(String script, LinkAddress address, CacheEntry entry) {
    long now = clock.millis();
    long life = Math.max(1, entry.keptUntil(outageCache).toEpochMilli() - now);
    var arguments =
        List.of(
            Long.toString(entry.revision()),
            EntryText.write(entry),
            Long.toString(life),
            Long.toString(now));
    call(redis -> Optional.ofNullable(redis.eval(script, List.of(key(address)), arguments)));
  }

  @Override
  public Optional<Receipt> rememberVisit(String name, Receipt receipt) {
    if (!breaker.allows()) {
      return Optional.empty();
    }
    String at = Long.toString(receipt.at().toEpochMilli());
    var arguments =
        List.of(at, at + " " + receipt.rule(), Long.toString(Receipt.WINDOW.toMillis()));
    // No code holds a colon, so this is no link's key.
    var keys = List.of(keyPrefix + "visit:" + name);
    return call(redis -> Optional.ofNullable(redis.eval(SET_UNLESS_RECENT, keys, arguments)))
        .map(held -> held.toString().split(" ", 2))
        .map(
            held ->
                new Receipt(
                    Instant.ofEpochMilli(Long.parseLong(held[0])), 0, Integer.parseInt(held[1])));
  }

  @Override
  public void warm(CacheEntry sample) {
    EntryText.read(EntryText.write(sample))
        .ifPresent(entry -> run("return", LinkAddress.PROBE, entry));
    get(LinkAddress.PROBE);
  }

  @Override
  public State state() {
    return breaker.isOpen() ? State.DOWN : State.OK;
  }

  @Override
  public void close() {
    connection.close();
    breaker.close();
  }

  private <T> Optional<T> call(Function<UnifiedJedis, Optional<T>> command) {
    try {
      Optional<T> reply = connection.run(command);
      breaker.close();
      return reply;
    } catch (JedisException e) {
      breaker.open();
      log.fault(Metric.BREAKER_OPEN, e);
      return Optional.empty();
    }
  }

  private String key(LinkAddress address) {
    return keyPrefix + address.key();
  }
}
