package dev.linklet.platform.redis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.linklet.platform.deadline.Deadline;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.BuilderFactory;
import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.CommandObject;
import redis.clients.jedis.Connection;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.RedisProtocol;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.exceptions.JedisAskDataException;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.exceptions.JedisRedirectionException;

/**
 * Sends commands to a server or a cluster within the thread's {@link Deadline}. A command goes out
 * on the caller's own thread, so a healthy call wakes no other, and one that was given up is never
 * sent later.
 */
public final class RedisConnection {
  /** For each step of connecting, which may go on after its caller has stopped waiting. */
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);

  /** Keeps a server that stays a replica from costing a handshake for each write. */
  private static final Duration REPLICA_RECHECK = Duration.ofSeconds(2);

  private static final CommandObject<String> ASKING =
      new CommandObject<>(new CommandArguments(Protocol.Command.ASKING), BuilderFactory.STRING);

  private final RedisAddress address;
  private final JedisClientConfig config;
  private final AtomicReference<RedisNodes> current;

  public RedisConnection(RedisAddress address) {
    var builder =
        DefaultJedisClientConfig.builder()
            .protocol(RedisProtocol.RESP2)
            .timeoutMillis((int) CONNECT_TIMEOUT.toMillis())
            .user(address.user())
            .password(address.password());
    if (address.tls()) {
      builder.sslOptions(SslOptions.defaults());
    }
    this.address = address;
    this.config = builder.build();
    this.current = new AtomicReference<>(newNodes());
  }

  /**
   * Throws a {@link JedisDataException} if the server refuses the command, and another {@link
   * JedisException} if it could not be asked.
   */
  public <T> @Nullable T run(String key, CommandObject<T> command) {
    try {
      return runAtOwner(key, command);
    } catch (JedisRedirectionException elsewhere) {
      if (!address.cluster()) {
        throw new JedisException("It is a cluster; add ?cluster=true to its URL", elsewhere);
      }
      return follow(elsewhere, command);
    }
  }

  public void close() {
    current.getAndSet(newNodes()).close();
  }

  /**
   * A healthy server may drop idle connections without a word, so an old one gets half the time,
   * and a new one the rest.
   */
  private <T> @Nullable T runAtOwner(String key, CommandObject<T> command) {
    RedisNodes nodes = nodes();
    HostAndPort owner = nodes.ownerOf(key);
    Connection old = nodes.takeIdle(owner);
    if (old != null) {
      try {
        return send(old, command, Deadline.remaining().dividedBy(2));
      } catch (JedisException e) {
        if (!old.isBroken() && !mayHaveFailedOver(nodes, e)) {
          throw e;
        }
        forget(nodes);
      } finally {
        nodes.giveBack(owner, old);
      }
    }
    RedisNodes renewed = nodes();
    return use(
        renewed,
        renewed.ownerOf(key),
        connection -> send(connection, command, Deadline.remaining()));
  }

  /** After a failover, the same name leads to the new primary. */
  private static boolean mayHaveFailedOver(RedisNodes nodes, JedisException refusal) {
    return String.valueOf(refusal.getMessage()).startsWith("READONLY")
        && nodes.age().compareTo(REPLICA_RECHECK) > 0;
  }

  /** The key's slot has moved, or is being moved. */
  private <T> @Nullable T follow(JedisRedirectionException redirection, CommandObject<T> command) {
    RedisNodes nodes = nodes();
    boolean moving = redirection instanceof JedisAskDataException;
    if (!moving) {
      nodes.learnSlots();
    }
    return use(
        nodes,
        redirection.getTargetNode(),
        connection -> {
          if (moving) {
            send(connection, ASKING, Deadline.remaining());
          }
          return send(connection, command, Deadline.remaining());
        });
  }

  private <T> @Nullable T use(
      RedisNodes nodes, HostAndPort node, Function<Connection, @Nullable T> work) {
    Connection connection = requireNonNullElseGet(nodes.takeIdle(node), () -> nodes.connect(node));
    try {
      return work.apply(connection);
    } finally {
      nodes.giveBack(node, connection);
    }
  }

  private static <T> @Nullable T send(
      Connection connection, CommandObject<T> command, Duration wait) {
    // Zero would mean no limit.
    connection.setSoTimeout((int) Math.max(1, wait.toMillis()));
    return connection.executeCommand(command);
  }

  private void forget(RedisNodes nodes) {
    current.compareAndSet(nodes, newNodes());
    nodes.close();
  }

  private RedisNodes nodes() {
    return requireNonNull(current.get());
  }

  private RedisNodes newNodes() {
    return new RedisNodes(new HostAndPort(address.host(), address.port()), config);
  }
}
