package dev.linklet.redis;

import dev.linklet.settings.RedisAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.RedisProtocol;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;

/** A Jedis client that is built on first use and built again after a failure. */
final class RedisConnection {
  private static final Duration TIMEOUT = Duration.ofMillis(150);

  /**
   * Jedis has one limit for a handshake's answers and for a command's. Two tries of this length
   * still leave a request the time to ask the store.
   */
  private static final Duration TLS_TIMEOUT = Duration.ofMillis(600);

  private final RedisAddress address;
  private final AtomicReference<@Nullable UnifiedJedis> current = new AtomicReference<>();

  RedisConnection(RedisAddress address) {
    this.address = address;
  }

  /**
   * A healthy server may drop idle connections, so a command that fails on an old client gets one
   * more try.
   */
  <T> Optional<T> run(Function<UnifiedJedis, Optional<T>> command) {
    UnifiedJedis client = current.get();
    if (client != null) {
      try {
        return command.apply(client);
      } catch (JedisException e) {
        discard(client);
      }
    }
    return command.apply(connect());
  }

  void close() {
    UnifiedJedis client = current.get();
    if (client != null) {
      discard(client);
    }
  }

  private void discard(UnifiedJedis client) {
    if (current.compareAndSet(client, null)) {
      client.close();
    }
  }

  private UnifiedJedis connect() {
    UnifiedJedis built = build();
    UnifiedJedis rival = current.compareAndExchange(null, built);
    if (rival == null) {
      return built;
    }
    built.close();
    return rival;
  }

  private UnifiedJedis build() {
    Duration timeout = address.tls() ? TLS_TIMEOUT : TIMEOUT;
    var config =
        DefaultJedisClientConfig.builder()
            .protocol(RedisProtocol.RESP2)
            .timeoutMillis((int) timeout.toMillis())
            .user(address.user())
            .password(address.password());
    if (address.tls()) {
      config.sslOptions(SslOptions.defaults());
    }
    var pool = new ConnectionPoolConfig();
    pool.setMaxTotal(-1);
    pool.setMaxIdle(64);
    pool.setJmxEnabled(false);
    // Lambda freezes threads between requests, so an evictor could not keep connections alive.
    pool.setTimeBetweenEvictionRuns(Duration.ofMillis(-1));
    var node = new HostAndPort(address.host(), address.port());
    return address.cluster()
        ? RedisClusterClient.builder()
            .nodes(Set.of(node))
            .clientConfig(config.build())
            .poolConfig(pool)
            .maxAttempts(2)
            .maxTotalRetriesDuration(timeout)
            .build()
        : RedisClient.builder()
            .hostAndPort(node)
            .clientConfig(config.build())
            .poolConfig(pool)
            .build();
  }
}
