package dev.linklet.infra;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.linklet.core.settings.Settings;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.redis.RedisAddress;
import dev.linklet.platform.settings.Setting;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import software.amazon.awscdk.Token;

/** Checks the functions' settings, with the same code that reads them there. */
final class FunctionSettings {
  /** The settings that nobody may choose. */
  static final Set<Setting> SET_BY_THE_STACK =
      Set.of(
          Setting.ORIGIN_SECRET,
          Setting.SIGNING_SECRET,
          Setting.OIDC_CLIENT_SECRET,
          Setting.REDIS_PASSWORD,
          Setting.WEBHOOK_QUEUE_URL,
          Setting.CLICK_QUEUE_URL,
          Setting.CLICK_BUCKET);

  /** Lambda allows 4 KB in all; the rest is left for the values that the stack adds. */
  private static final int ENVIRONMENT_BYTES = 3280;

  private FunctionSettings() {}

  /**
   * A refusal names the context keys. A value that is known only after the deploy is checked when
   * its function starts.
   */
  static void check(Map<Setting, String> settings) {
    var known =
        new HashMap<>(
            Map.of(
                Setting.BASE_URL.variable(),
                "https://known-after-deploy.invalid",
                Setting.TABLE.variable(),
                "table",
                Setting.SIGNING_SECRET.variable(),
                "made-by-the-stack-when-it-is-deployed"));
    settings.forEach(
        (setting, value) -> {
          if (SET_BY_THE_STACK.contains(setting)) {
            throw Refusal.invalid(setting.contextKey(), "is set by the stack");
          }
          if (!Token.isUnresolved(value)) {
            known.put(setting.variable(), value);
          }
        });
    try {
      RedisAddress redis = Settings.from(known).redis();
      if (redis != null && redis.password() != null) {
        throw Refusal.invalid(
            Setting.REDIS_URL.variable(),
            "has a password, which would land in the template; keep that in a secret, and name it"
                + " in redisSecretArn");
      }
    } catch (Refusal refusal) {
      String keys =
          Stream.of(Setting.values())
              .filter(setting -> refusal.detail().contains(setting.variable() + " "))
              .map(Setting::contextKey)
              .collect(joining(", "));
      throw Refusal.invalid(keys + ":", refusal.detail());
    }
    if (known.toString().getBytes(UTF_8).length > ENVIRONMENT_BYTES) {
      throw Refusal.invalid(
          "The settings",
          "exceed Lambda's 4 KB of environment variables; shorten allowHosts or denyHosts");
    }
  }
}
