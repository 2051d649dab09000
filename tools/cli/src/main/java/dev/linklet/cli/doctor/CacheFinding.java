package dev.linklet.cli.doctor;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.service.Health;
import dev.linklet.core.cache.LinkCache;
import dev.linklet.platform.text.Values;

/** Puts what the health route says of the cache into words. */
final class CacheFinding {
  private static final String NETWORK =
      "Check that the cache is available, that its security group admits the functions, and that"
          + " LINKLET_REDIS_URL starts with rediss:// exactly if it speaks TLS.";

  private CacheFinding() {}

  static Finding of(Health health) {
    if (health.status() == Health.Overall.OK) {
      return new Finding("cache", Finding.Level.OK, Values.spelling(health.cache()), null);
    }
    return switch (requireNonNullElse(health.cacheFault(), LinkCache.Fault.OTHER)) {
      case UNREACHABLE -> failed("it cannot be reached", NETWORK);
      case TIMEOUT -> failed("it does not answer in time", NETWORK);
      case CERTIFICATE ->
          failed(
              "its certificate is not trusted, has expired or is for another name",
              "Use the name on the certificate in LINKLET_REDIS_URL, and add a private authority to"
                  + " Java's trust store.");
      case PASSWORD ->
          failed("the user or password is wrong or missing", "Correct them in LINKLET_REDIS_URL.");
      case PERMISSION ->
          failed(
              "its user may not run a command",
              "Allow GET, SET, DEL and EVAL on the keys linklet:*.");
      case FULL ->
          failed(
              "it is full, and refuses writes",
              "Give it more memory, or set its maxmemory-policy to volatile-lru.");
      case REPLICA ->
          failed("it is a replica, and refuses writes", "Name the primary in LINKLET_REDIS_URL.");
      case OTHER ->
          failed(
              health.cache() == LinkCache.State.READ_ONLY ? "it refuses writes" : "it fails",
              "Look at the cache's own events.");
    };
  }

  private static Finding failed(String detail, String cure) {
    return new Finding(
        "cache",
        Finding.Level.FAILED,
        detail,
        cure
            + " Links work meanwhile, but a change can show late. The BreakerOpen lines of the"
            + " shorten function's log have the whole cause.");
  }
}
