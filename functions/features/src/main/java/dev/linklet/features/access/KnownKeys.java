package dev.linklet.features.access;

import static java.util.Objects.requireNonNull;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.option.Tags;
import dev.linklet.platform.deadline.Remembered;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Values;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
    if (!secret.startsWith(PREFIX) && !Values.isId(secret)) {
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

  /**
   * What an owner filter stands for: the text itself as an id, and the keys of that name in any
   * case, revoked ones too.
   */
  public List<String> idsOf(String idOrName) {
    Predicate<String> meant = name -> Tags.folded(name).equals(Tags.folded(idOrName.strip()));
    var ids = new ArrayList<>(List.of(idOrName));
    Stream.concat(working.recent().stream(), revoked.recent().stream())
        .filter(key -> meant.test(key.name()))
        .map(ApiKey::id)
        .forEachOrdered(ids::add);
    if (meant.test(FIRST_ADMIN.name())) {
      ids.add(requireNonNull(FIRST_ADMIN.keyId()));
    }
    return ids;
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
