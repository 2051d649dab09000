package dev.linklet.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.redis.RedisAddress;
import dev.linklet.platform.settings.Setting;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "BASE_URL=s.example.com",
        "BASE_URL=https://s.example.com:99999",
        "BASE_URL=''",
        "REDIS_URL=localhost:6379",
        "ADMIN_KEY_SHA256=lk_key",
        "ANONYMOUS=yes",
        "DEFAULT_TTL=0",
        "RETENTION=1 month",
        "CODE_STRATEGY=uuid",
        "CODE_LENGTH=17",
        "ONCE_CODE_LENGTH=0",
        "CODE_ALPHABET=aba",
        "CODE_ALPHABET=a/b",
        "CODE_PREFIX=a.b",
        "MAX_RETRIES=-1",
        "ALLOW_HOSTS=https://example.com",
        "DENY_HOSTS=exa*.com",
        "SCHEMES=http,javascript",
        "FALLBACK_URL=example.com",
        "STAGE=My Stage"
      })
  void aBadValueIsRefusedByName(String name, String value) {
    assertThatThrownBy(() -> with(name, value))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith("LINKLET_" + name + " ");
  }

  @Test
  void generatedCodesMustFitTheLimit() {
    assertThatThrownBy(() -> with("CODE_PREFIX", "x".repeat(200)))
        .hasMessageContaining("longer than 200");
  }

  @Test
  void aRedisUrlGivesTlsClusterModeAndCredentials() {
    assertThat(with("REDIS_URL", "rediss://app:p%40ss+@cache.example?cluster=true").redis())
        .isEqualTo(new RedisAddress("cache.example", 6379, true, true, "app", "p@ss+"));
  }

  @Test
  void contextKeysAreCamelCase() {
    assertThat(Setting.ADMIN_KEY_SHA256.contextKey()).isEqualTo("adminKeySha256");
  }

  private static Settings with(String name, String value) {
    var environment =
        new HashMap<>(
            Map.of(
                "LINKLET_BASE_URL",
                "https://s.example.com",
                "LINKLET_TABLE",
                "links",
                "LINKLET_SIGNING_SECRET",
                "s".repeat(32)));
    environment.put("LINKLET_" + name, value);
    return Settings.from(environment);
  }
}
