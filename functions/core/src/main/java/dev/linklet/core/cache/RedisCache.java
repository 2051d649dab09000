package dev.linklet.core.cache;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Receipt;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.redis.RedisAddress;
import dev.linklet.platform.redis.RedisConnection;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import redis.clients.jedis.CommandObjects;
import redis.clients.jedis.RedisProtocol;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.exceptions.JedisException;

/**
 * The shared cache in Redis or Valkey, behind a breaker. Every command names one key, as a cluster
 * requires.
 */
public final class RedisCache implements LinkCache {
  /** For all of one call: looking the name up, connecting, every command and a second try. */
  private static final Duration BUDGET = Duration.ofMillis(600);

  /** Start-up loads the code of TLS, and keeps no visitor waiting. */
  private static final Duration WARM_BUDGET = Duration.ofSeconds(3);

  /**
   * Returns the server's words if it would not store the entry. A full server still deletes, and
   * then lets the script leave the bare revision for 2 s. That reads as a miss, and keeps a slow
   * reader from putting the old entry back.
   */
  private static final String SET_UNLESS_NEWER =
      """
      local held, fresh = string.match(redis.call('GET', KEYS[1]) or '', '^(%d+) (%d+)')
      if not held or tonumber(held) <= tonumber(ARGV[1]) or tonumber(fresh) <= tonumber(ARGV[4]) then
        local refusal = redis.pcall('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]).err
        if refusal and held ~= ARGV[1] and (held or ARGV[5] == 'true') then
          redis.call('DEL', KEYS[1])
          redis.pcall('SET', KEYS[1], string.format('%s %d', ARGV[1], ARGV[4] + 2000), 'PX', 2000)
        end
        return refusal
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

  private final CommandObjects commands = new CommandObjects(RedisProtocol.RESP2);
  private final RedisConnection connection;
  private final RedisHealth health;
  private final Duration outageCache;
  private final OldEntries oldEntries;
  private final String keyPrefix;
  private final InstantSource clock;

  public RedisCache(
      RedisAddress address, String table, Duration outageCache, InstantSource clock, Log log) {
    this.connection = new RedisConnection(address);
    this.health = new RedisHealth(address, clock, log);
    this.outageCache = outageCache;
    this.oldEntries = new OldEntries(outageCache);
    this.keyPrefix = EntryText.KEY_PREFIX + table + ":";
    this.clock = clock;
  }

  @Override
  public Optional<CacheEntry> get(LinkAddress address) {
    return health.allowsCall()
        ? call(BUDGET, () -> read(key(address)), Optional::empty)
        : Optional.empty();
  }

  @Override
  public void fill(LinkAddress address, CacheEntry entry) {
    if (health.allowsCall()) {
      call(BUDGET, () -> replace(key(address), entry, false), Optional::empty);
    }
  }

  @Override
  public Optional<Instant> writeThrough(
      LinkAddress address, CacheEntry entry, StoredLink replaced) {
    Instant now = clock.instant();
    return call(
            BUDGET,
            () -> replace(key(address), entry, true).flatMap(held -> oldEntries.seen(held, entry)),
            () -> oldEntries.unseen(replaced, entry, now))
        .filter(now::isBefore);
  }

  @Override
  public Optional<Receipt> rememberVisit(String name, Receipt receipt) {
    if (!health.allowsCall()) {
      return Optional.empty();
    }
    String at = Long.toString(receipt.at().toEpochMilli());
    var arguments =
        List.of(at, at + " " + receipt.rule(), Long.toString(Receipt.WINDOW.toMillis()));
    // No code holds a colon, so this is no link's key.
    String key = keyPrefix + "visit:" + name;
    Supplier<Optional<String>> remember =
        () -> {
          try {
            return eval(SET_UNLESS_RECENT, key, arguments);
          } catch (JedisDataException refusal) {
            health.refusedWrite(refusal);
            return Optional.empty();
          }
        };
    return call(BUDGET, remember, Optional::empty)
        .map(held -> held.split(" ", 2))
        .map(
            held ->
                new Receipt(
                    Instant.ofEpochMilli(Long.parseLong(held[0])), 0, Integer.parseInt(held[1])));
  }

  @Override
  public void warm(CacheEntry sample) {
    String key = key(LinkAddress.PROBE);
    CacheEntry entry = EntryText.read(EntryText.write(sample)).orElse(sample);
    call(WARM_BUDGET, () -> eval("return", key, arguments(entry, false)), Optional::empty);
    get(LinkAddress.PROBE);
  }

  @Override
  public void probe() {
    // The script that writes an entry reads first.
    fill(LinkAddress.PROBE, CacheEntry.of(StoredLink.empty(LinkAddress.PROBE), clock.instant()));
  }

  @Override
  public State state() {
    return health.state();
  }

  @Override
  public Optional<Fault> fault() {
    return health.fault();
  }

  @Override
  public void close() {
    connection.close();
    health.reset();
  }

  /**
   * Gives the entry of another revision that stayed because Redis would neither replace nor delete
   * it.
   */
  private Optional<CacheEntry> replace(String key, CacheEntry entry, boolean isChange) {
    try {
      eval(SET_UNLESS_NEWER, key, arguments(entry, isChange))
          .map(JedisDataException::new)
          .ifPresentOrElse(health::refusedWrite, health::tookWrite);
      return Optional.empty();
    } catch (JedisDataException refusal) {
      // A server may refuse the script as a whole, and still take a plain delete.
      Optional<CacheEntry> other = read(key).filter(held -> held.revision() != entry.revision());
      health.refusedWrite(refusal);
      return other.isEmpty() || delete(key) ? Optional.empty() : other;
    }
  }

  private List<String> arguments(CacheEntry entry, boolean isChange) {
    long now = clock.millis();
    long life = Math.max(1, entry.keptUntil(outageCache).toEpochMilli() - now);
    return List.of(
        Long.toString(entry.revision()),
        EntryText.write(entry),
        Long.toString(life),
        Long.toString(now),
        Boolean.toString(isChange));
  }

  private Optional<CacheEntry> read(String key) {
    return Optional.ofNullable(connection.run(key, commands.get(key))).flatMap(EntryText::read);
  }

  private boolean delete(String key) {
    try {
      connection.run(key, commands.del(key));
      return true;
    } catch (JedisDataException refusal) {
      return false;
    }
  }

  private Optional<String> eval(String script, String key, List<String> arguments) {
    return Optional.ofNullable(connection.run(key, commands.eval(script, List.of(key), arguments)))
        .map(Object::toString);
  }

  private <T> T call(Duration budget, Supplier<T> work, Supplier<T> ifDown) {
    try {
      T result = Deadline.aside(budget, work);
      health.answered();
      return result;
    } catch (JedisException e) {
      health.failed(e);
      return ifDown.get();
    }
  }

  private String key(LinkAddress address) {
    return keyPrefix + address.key();
  }
}
