package dev.linklet.shorten.keys;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.linklet.access.AccessPolicy;
import dev.linklet.access.ApiKey;
import dev.linklet.access.Caller;
import dev.linklet.access.KeyStore;
import dev.linklet.access.Permission;
import dev.linklet.access.Scope;
import dev.linklet.fault.Refusal;
import dev.linklet.text.Digests;
import dev.linklet.text.Labels;
import dev.linklet.text.RandomText;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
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
  private final Cache<String, ApiKey> known;

  /** A new key, which exists in the clear only here. */
  public record Issued(ApiKey stored, String secret) {}

  public Keys(KeyStore store, @Nullable String adminSha256, InstantSource clock) {
    this.store = store;
    this.adminSha256 = adminSha256;
    this.clock = clock;
    this.known =
        Caffeine.newBuilder()
            .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
            .executor(Runnable::run)
            .expireAfterWrite(MEMORY)
            .build();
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

  public Issued issue(Caller caller, String name, Scope scope) {
    AccessPolicy.require(caller, Permission.MANAGE_KEYS);
    String secret = PREFIX + RandomText.base62(40);
    var key =
        new ApiKey(
            Digests.sha256Hex(secret),
            Labels.required("name", name, ApiKey.LONGEST_NAME),
            scope,
            clock.instant());
    store.add(key);
    return new Issued(key, secret);
  }

  public List<ApiKey> list(Caller caller) {
    AccessPolicy.require(caller, Permission.MANAGE_KEYS);
    return store.list().stream()
        .sorted(Comparator.comparing(ApiKey::createdAt).reversed())
        .toList();
  }

  public void revoke(Caller caller, String id) {
    AccessPolicy.require(caller, Permission.MANAGE_KEYS);
    if (!id.matches("[0-9a-f]{16}") || store.read(id).isEmpty()) {
      throw Refusal.of(Refusal.Reason.NOT_FOUND, "No stored key has this id");
    }
    store.remove(id);
    known.invalidate(id);
  }

  /**
   * The read is made outside the cache, where a slow one would hold up other requests past their
   * deadlines.
   */
  private Optional<ApiKey> find(String id) {
    return Optional.ofNullable(known.getIfPresent(id))
        .or(
            () -> {
              Optional<ApiKey> stored = store.read(id);
              stored.ifPresent(key -> known.put(id, key));
              return stored;
            });
  }
}
