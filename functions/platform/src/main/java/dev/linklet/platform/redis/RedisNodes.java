package dev.linklet.platform.redis;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.deadline.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Connection;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.providers.ClusterConnectionProvider;
import redis.clients.jedis.util.JedisClusterCRC16;

/**
 * The idle connections to a server or to a cluster's nodes, and which node has which key.
 *
 * <p>Jedis's own pools connect on the caller's thread, even to replace a connection that has just
 * timed out. No socket option bounds a name lookup and a handshake together, so here they get a
 * thread that the caller can stop waiting for.
 */
final class RedisNodes {
  private static final int MOST_IDLE = 64;

  private final Map<HostAndPort, BlockingDeque<Connection>> idle = new ConcurrentHashMap<>();
  private final HostAndPort first;
  private final JedisClientConfig config;
  private final long madeNanos = System.nanoTime();

  /** Empty until a node has sent a key elsewhere, which ElastiCache Serverless need never do. */
  private volatile List<HostAndPort> slotOwners = List.of();

  private volatile boolean closed;

  RedisNodes(HostAndPort first, JedisClientConfig config) {
    this.first = first;
    this.config = config;
  }

  Duration age() {
    return Duration.ofNanos(System.nanoTime() - madeNanos);
  }

  HostAndPort ownerOf(String key) {
    List<HostAndPort> owners = slotOwners;
    return owners.isEmpty() ? first : owners.get(JedisClusterCRC16.getSlot(key));
  }

  /** Asks the cluster which node has which slot. */
  void learnSlots() {
    await(
        inBackground(
            () -> {
              var pool = new ConnectionPoolConfig();
              pool.setJmxEnabled(false);
              pool.setTimeBetweenEvictionRuns(Duration.ofMillis(-1));
              try (var cluster = new ClusterConnectionProvider(Set.of(first), config, pool)) {
                slotOwners =
                    IntStream.range(0, Protocol.CLUSTER_HASHSLOTS)
                        .mapToObj(slot -> requireNonNullElse(cluster.getNode(slot), first))
                        .toList();
              }
              return slotOwners;
            }));
  }

  @Nullable Connection takeIdle(HostAndPort node) {
    return idleAt(node).pollFirst();
  }

  /** A connection that is ready only after the deadline is kept for the next call. */
  @SuppressWarnings("FutureReturnValueIgnored") // The caller has been told of the failure.
  Connection connect(HostAndPort node) {
    CompletableFuture<Connection> connecting = inBackground(() -> new Connection(node, config));
    try {
      return await(connecting);
    } catch (JedisException e) {
      connecting.thenAccept(late -> giveBack(node, late));
      // The node may have left the cluster.
      slotOwners = List.of();
      throw e;
    }
  }

  void giveBack(HostAndPort node, Connection connection) {
    if (connection.isBroken() || !idleAt(node).offerFirst(connection)) {
      disconnect(connection);
    }
    if (closed) {
      close();
    }
  }

  /** Connections that are in use or being made are closed when they are given back. */
  void close() {
    closed = true;
    for (BlockingDeque<Connection> connections : idle.values()) {
      Stream.generate(connections::pollFirst)
          .takeWhile(Objects::nonNull)
          .forEach(RedisNodes::disconnect);
    }
  }

  private BlockingDeque<Connection> idleAt(HostAndPort node) {
    return idle.computeIfAbsent(node, _node -> new LinkedBlockingDeque<>(MOST_IDLE));
  }

  private static void disconnect(Connection connection) {
    try (connection) {
      // Closing a TLS socket waits this long for the other side.
      connection.setSoTimeout(1);
    } catch (JedisConnectionException alreadyLost) {
      // The socket is closed all the same.
    }
  }

  /** No thread is kept, so none is in a snapshot. */
  private static <T> CompletableFuture<T> inBackground(Supplier<T> work) {
    return CompletableFuture.supplyAsync(
        work,
        task -> {
          var thread = new Thread(task, "linklet-redis-connect");
          thread.setDaemon(true);
          thread.start();
        });
  }

  private static <T> T await(CompletableFuture<T> work) {
    try {
      return work.get(Deadline.remaining().toNanos(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException e) {
      throw new JedisException("Could not connect", e.getCause());
    } catch (TimeoutException e) {
      throw new JedisException("Could not connect in time", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new JedisException("Interrupted while connecting", e);
    }
  }
}
