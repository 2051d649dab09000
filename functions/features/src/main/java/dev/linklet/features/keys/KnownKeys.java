package dev.linklet.features.keys;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.key.KeyFormat;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.platform.deadline.RememberedList;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Recognises the API keys of all workspaces, from this instance's memory where that is safe. */
public final class KnownKeys {
  /**
   * The id of the key from the settings. It stays when that is replaced, and so does its ownership.
   */
  public static final String FIRST_ADMIN = "admin";

  static final String PREFIX = "lk_";

  private final ApiKey firstAdmin;
  private final InstantSource clock;
  private final RememberedList<ApiKey> working;
  private final RememberedList<ApiKey> revoked;

  public KnownKeys(Dependencies instance) {
    this.clock = instance.clock();
    this.firstAdmin =
        new ApiKey(
            FIRST_ADMIN,
            requireNonNullElse(instance.settings().adminKeySha256(), ""),
            Workspace.DEFAULT,
            "First admin key",
            Scope.ADMIN,
            null,
            KeyFormat.STANDARD,
            Instant.EPOCH,
            null,
            null,
            null);
    this.working = new RememberedList<>(() -> KeyStore.ofService(instance.table(), false), clock);
    this.revoked = new RememberedList<>(() -> KeyStore.ofService(instance.table(), true), clock);
  }

  /** With {@code current}, the store is asked, and a secret in its grace period will not do. */
  public Optional<ApiKey> withSecret(String secret, boolean current) {
    String sha256 = Digests.sha256Hex(secret);
    if (Digests.same(firstAdmin.sha256(), sha256)) {
      return Optional.of(firstAdmin);
    }
    if (!secret.startsWith(PREFIX) && !Values.isId(secret)) {
      return Optional.empty();
    }
    return working
        .find(key -> key.accepts(sha256, clock.instant()))
        .flatMap(
            key ->
                current
                    ? working.all(true).stream()
                        .filter(stored -> Digests.same(stored.sha256(), sha256))
                        .findAny()
                    : Optional.of(key))
        .map(this::requireUnexpired);
  }

  private ApiKey requireUnexpired(ApiKey key) {
    if (key.hasExpired(clock.instant())) {
      throw Refusal.of(Refusal.Reason.UNAUTHORIZED, "This API key expired at " + key.expiresAt());
    }
    return key;
  }

  /** Empty unless the key works. */
  public Optional<ApiKey> working(String id) {
    return id.equals(FIRST_ADMIN)
        ? Optional.of(firstAdmin)
        : working.find(key -> key.id().equals(id)).filter(key -> !key.hasExpired(clock.instant()));
  }

  /** Also one that no longer works. */
  public Optional<ApiKey> find(String id) {
    Predicate<ApiKey> wanted = key -> key.id().equals(id);
    return Optional.of(firstAdmin)
        .filter(wanted)
        .or(() -> working.all(false).stream().filter(wanted).findAny())
        .or(() -> revoked.find(wanted))
        .or(() -> working.find(wanted));
  }

  /** Also those that no longer work. */
  public Stream<ApiKey> all() {
    return Stream.of(List.of(firstAdmin), working.recent(), revoked.recent()).flatMap(List::stream);
  }

  void forget() {
    working.forget();
    revoked.forget();
  }
}
