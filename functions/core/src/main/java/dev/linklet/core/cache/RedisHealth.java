package dev.linklet.core.cache;

import dev.linklet.core.cache.LinkCache.Fault;
import dev.linklet.core.cache.LinkCache.State;
import dev.linklet.platform.deadline.CircuitBreaker;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import dev.linklet.platform.redis.RedisAddress;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.exceptions.JedisException;

/**
 * What this instance has seen of Redis. A failure stops calls for a while; a refused write does
 * not, as reads still work.
 */
final class RedisHealth {
  private final RedisAddress address;
  private final Log log;
  private final CircuitBreaker calls;

  /** Keeps a server that refuses every write from filling the log. */
  private final CircuitBreaker refusalLines;

  private volatile Fault callFault = Fault.OTHER;
  private volatile @Nullable Fault writeFault;

  RedisHealth(RedisAddress address, InstantSource clock, Log log) {
    this.address = address;
    this.log = log;
    this.calls = new CircuitBreaker(clock);
    this.refusalLines = new CircuitBreaker(clock);
  }

  boolean allowsCall() {
    return calls.allows();
  }

  void answered() {
    calls.close();
  }

  void failed(JedisException cause) {
    RedisFailure failure = RedisFailure.of(cause, address);
    callFault = failure.fault();
    calls.open();
    log.fault(Metric.BREAKER_OPEN, failure);
  }

  void tookWrite() {
    writeFault = null;
  }

  void refusedWrite(JedisDataException cause) {
    RedisFailure failure = RedisFailure.of(cause, address);
    writeFault = failure.fault();
    if (refusalLines.allows()) {
      refusalLines.open();
      log.fault(Metric.BREAKER_OPEN, failure);
    }
  }

  State state() {
    if (calls.isOpen()) {
      return State.DOWN;
    }
    return writeFault == null ? State.OK : State.READ_ONLY;
  }

  Optional<Fault> fault() {
    return Optional.ofNullable(calls.isOpen() ? callFault : writeFault);
  }

  void reset() {
    calls.close();
    refusalLines.close();
    writeFault = null;
  }
}
