package dev.linklet.shorten.keys;

import dev.linklet.access.ApiKey;
import dev.linklet.access.Caller;
import dev.linklet.access.KeyStore;
import dev.linklet.access.Scope;
import dev.linklet.text.Digests;
import dev.linklet.text.RandomText;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes, recognises and revokes API keys. */
public final class Keys {
  /**
   * The id of the key from the settings. It stays when that key is replaced, and so does its
   * ownership.
   */
  private static final String FIRST_ADMIN = "admin";

  private static final String PREFIX = "lk_";

  /** How long another instance can go on honouring a revoked key. */
  private static final Duration MEMORY = Duration.ofSeconds(30);

  private final KeyStore store;
  private final @Nullable String adminSha256;
  private final InstantSource clock;
  private final Map<String, Known> known = new ConcurrentHashMap<>();

  private record Known(ApiKey key, Instant until) {}

  /** A new key, which exists in the clear only here. */
  public record Issued(ApiKey stored, String secret) {}

  public Keys(KeyStore store, @Nullable String adminSha256, InstantSource clock) {
    this.store = store;
    this.adminSha256 = adminSha256;
    this.clock = clock;
  }

  public Optional<Caller> holderOf(String secret) {
    String sha256 = Digests.sha256Hex(secret);
    if (adminSha256 != null && Digests.same(adminSha256, sha256)) {
      return Optional.of(new Caller(FIRST_ADMIN, "First admin key", Scope.ADMIN));
    }
    if (!secret.startsWith(PREFIX)) {
      return Optional.empty();
    }
    return find(ApiKey.idOf(sha256))
        .filter(key -> Digests.same(key.sha256(), sha256))
        .map(key -> new Caller(key.id(), key.name(), key.scope()));
  }

  public Issued issue(String name, Scope scope) {
    String secret = PREFIX + RandomText.base62(40);
    var key = new ApiKey(Digests.sha256Hex(secret), name, scope, clock.instant());
    store.add(key);
    return new Issued(key, secret);
  }

  public List<ApiKey> list() {
    return store.list().stream()
        .sorted(Comparator.comparing(ApiKey::createdAt).reversed())
        .toList();
  }

  /** False if there is no such key. */
  public boolean revoke(String id) {
    if (!id.matches("[0-9a-f]{16}") || store.read(id).isEmpty()) {
      return false;
    }
    store.remove(id);
    known.remove(id);
    return true;
  }

  private Optional<ApiKey> find(String id) {
    Instant now = clock.instant();
    Known remembered = known.get(id);
    if (remembered != null && now.isBefore(remembered.until())) {
      return Optional.of(remembered.key());
    }
    Optional<ApiKey> stored = store.read(id);
    stored.ifPresent(key -> known.put(id, new Known(key, now.plus(MEMORY))));
    return stored;
  }
}
