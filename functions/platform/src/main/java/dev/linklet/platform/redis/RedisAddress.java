package dev.linklet.platform.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A {@code redis://} or {@code rediss://} URL; {@code ?cluster=true} selects the cluster protocol.
 */
public record RedisAddress(
    String host,
    int port,
    boolean tls,
    boolean cluster,
    @Nullable String user,
    @Nullable String password) {
  private static final Pattern URL =
      Pattern.compile(
          "redis(?<tls>s)?://(?:(?<user>[\\w.-]+)?(?::(?<password>(?:[^@%]|%\\p{XDigit}{2})+))?@)?(?<host>[\\w.-]+)(?::(?<port>\\d+))?(?:/0?)?(?<cluster>\\?cluster=true)?");

  public static RedisAddress parse(String name, String text) {
    Matcher url = URL.matcher(text);
    if (!url.matches()) {
      throw Refusal.invalid(
          name, "must look like redis://host:6379 or rediss://host:6379?cluster=true");
    }
    String password = url.group("password");
    return new RedisAddress(
        url.group("host"),
        Values.integer(name + " port", requireNonNullElse(url.group("port"), "6379"), 1, 65535),
        url.group("tls") != null,
        url.group("cluster") != null,
        url.group("user"),
        password == null ? null : URLDecoder.decode(password.replace("+", "%2B"), UTF_8));
  }

  /** One that was kept apart from the URL. Empty text changes nothing. */
  public RedisAddress withPassword(String secret) {
    return secret.isEmpty() ? this : new RedisAddress(host, port, tls, cluster, user, secret);
  }

  /** Leaves out the password. */
  @Override
  public String toString() {
    return host + ":" + port;
  }
}
