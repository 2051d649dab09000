package dev.linklet.features.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.contract.key.KeyFormat;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.table.MemoryTable;
import dev.linklet.platform.text.Digests;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class KeyStoreTest {
  private static final Instant NOW = Instant.parse("2030-06-01T12:00:00Z");

  @Test
  void aRevokedKeyIsKeptApartAndCannotBeRotated() {
    KeyStore keys = new KeyStore(new MemoryTable(), Workspace.DEFAULT);
    ApiKey key =
        new ApiKey(
            "id",
            Digests.sha256Hex("secret"),
            Workspace.DEFAULT,
            "CI",
            Scope.EDITOR,
            "p_1",
            KeyFormat.UUID,
            NOW,
            NOW.plusSeconds(1),
            null,
            null);
    ApiKey rotated = key.rotated(Digests.sha256Hex("other"), NOW);
    keys.add(key);
    assertThat(keys.replace(key, rotated)).isTrue();
    assertThat(keys.list()).containsExactly(rotated);
    keys.revoke(rotated.revoked(NOW));
    assertThat(keys.replace(rotated, key)).isFalse();
    assertThat(keys.list()).isEmpty();
    assertThat(keys.listRevoked()).containsExactly(rotated.revoked(NOW));
  }
}
