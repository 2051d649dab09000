package dev.linklet.features.access;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.deadline.Remembered;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.text.Digests;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Recognises API keys and names them, from this instance's memory where that is safe. */
public final class KnownKeys {
  /** The key from the settings. Its id stays when it is replaced, and so does its ownership. */
  static final Actor FIRST_ADMIN =
      new Actor("admin", "First admin key", Workspace.DEFAULT, Scope.ADMIN);

  static final String PREFIX = "lk_";

  /** How long another instance can go on honouring a revoked key. */
  private static final Duration MEMORY = Duration.ofSeconds(30);

  private final @Nullable String adminSha256;
  private final InstantSource clock;
  private final Remembered<List<ApiKey>> working;
  private final Remembered<List<ApiKey>> revoked;

  public KnownKeys(KeyStore store, @Nullable String adminSha256, InstantSource clock) {
    this.adminSha256 = adminSha256;
    this.clock = clock;
    this.working = new Remembered<>(store::list, MEMORY, clock);
    this.revoked = new Remembered<>(store::listRevoked, MEMORY, clock);
  }

  /** With {@code current}, the store is asked, and a secret in its grace period will not do. */
  public Optional<Actor> holderOf(String secret, boolean current) {
    String sha256 = Digests.sha256Hex(secret);
    if (adminSha256 != null && Digests.same(adminSha256, sha256)) {
      return Optional.of(FIRST_ADMIN);
    }
    if (!secret.startsWith(PREFIX)) {
      return Optional.empty();
    }
    return find(working, key -> key.accepts(sha256, clock.instant()))
        .flatMap(
            key ->
                current
                    ? first(working.readNow(), stored -> Digests.same(stored.sha256(), sha256))
                    : Optional.of(key))
        .map(key -> new Actor(key.id(), key.name(), Workspace.DEFAULT, key.scope()));
  }

  public boolean works(String id) {
    return id.equals(FIRST_ADMIN.keyId()) || find(working, key -> key.id().equals(id)).isPresent();
  }

  /** A name is only a label, so it is null also while it cannot be read. */
  public @Nullable String nameOf(@Nullable String id) {
    if (id == null || id.equals(FIRST_ADMIN.keyId())) {
      return id == null ? null : FIRST_ADMIN.name();
    }
    Predicate<ApiKey> wanted = key -> key.id().equals(id);
    try {
      return first(working.get(), wanted)
          .or(() -> find(revoked, wanted))
          .or(() -> find(working, wanted))
          .map(ApiKey::name)
          .orElse(null);
    } catch (StoreUnavailable e) {
      return null;
    }
  }

  void forget() {
    working.forget();
    revoked.forget();
  }

  /** What is not remembered may be new. */
  private static Optional<ApiKey> find(Remembered<List<ApiKey>> keys, Predicate<ApiKey> wanted) {
    return first(keys.get(), wanted).or(() -> first(keys.recent(), wanted));
  }

  private static Optional<ApiKey> first(List<ApiKey> keys, Predicate<ApiKey> wanted) {
    return keys.stream().filter(wanted).findFirst();
  }
}
