package dev.linklet.core.cache;

import static java.util.stream.Collectors.joining;

import dev.linklet.core.cache.LinkCache.Fault;
import dev.linklet.platform.redis.RedisAddress;
import java.net.SocketTimeoutException;
import java.security.cert.CertificateException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.exceptions.JedisConnectionException;

/** A failed call with its real cause, which Jedis keeps among nested and suppressed exceptions. */
final class RedisFailure extends Exception {
  private final Fault fault;

  private RedisFailure(String message, Fault fault) {
    super(message);
    this.fault = fault;
  }

  static RedisFailure of(RuntimeException failure, RedisAddress address) {
    var causes = new LinkedHashSet<Throwable>();
    collect(failure, causes);
    String text =
        causes.stream()
            .map(cause -> Objects.toString(cause.getMessage(), cause.toString()))
            .distinct()
            .collect(joining("; "));
    // A server that does not know a command quotes its arguments.
    String safe = address.password() == null ? text : text.replace(address.password(), "***");
    return new RedisFailure("Redis at " + address + ": " + safe, classify(causes, text));
  }

  Fault fault() {
    return fault;
  }

  private static void collect(@Nullable Throwable cause, Set<Throwable> causes) {
    if (cause != null && causes.add(cause)) {
      collect(cause.getCause(), causes);
      List.of(cause.getSuppressed()).forEach(suppressed -> collect(suppressed, causes));
    }
  }

  private static Fault classify(Set<Throwable> causes, String text) {
    if (has(causes, CertificateException.class)) {
      return Fault.CERTIFICATE;
    }
    if (has(causes, SocketTimeoutException.class) || has(causes, TimeoutException.class)) {
      return Fault.TIMEOUT;
    }
    if (text.contains("WRONGPASS") || text.contains("NOAUTH") || text.contains("ERR AUTH")) {
      return Fault.PASSWORD;
    }
    if (text.contains("NOPERM") || text.contains("ACL failure")) {
      return Fault.PERMISSION;
    }
    if (text.contains("OOM ")) {
      return Fault.FULL;
    }
    if (text.contains("READONLY ")) {
      return Fault.REPLICA;
    }
    return has(causes, JedisConnectionException.class) ? Fault.UNREACHABLE : Fault.OTHER;
  }

  private static boolean has(Set<Throwable> causes, Class<? extends Throwable> type) {
    return causes.stream().anyMatch(type::isInstance);
  }
}
