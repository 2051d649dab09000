package dev.linklet.features.access;

import dev.linklet.contract.key.KeyFormat;
import dev.linklet.contract.key.NewKey;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Scope;
import dev.linklet.platform.deadline.Contention;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.RandomText;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Makes, rotates and revokes API keys. */
public record Keys(KeyStore store, KnownKeys known, InstantSource clock) {
  /** A new secret, which exists in the clear only here. */
  public record Issued(ApiKey stored, String secret) {}

  public Issued issue(Actor actor, String name, Scope scope, KeyFormat format) {
    AccessPolicy.require(actor, Permission.MANAGE_KEYS);
    String secret = newSecret(format);
    ApiKey key =
        ApiKey.of(
            Digests.sha256Hex(secret),
            Labels.required("name", name, NewKey.LONGEST_NAME),
            scope,
            format,
            clock.instant());
    store.add(key);
    known.forget();
    return new Issued(key, secret);
  }

  public List<ApiKey> list(Actor actor, boolean revoked) {
    AccessPolicy.require(actor, Permission.MANAGE_KEYS);
    return (revoked ? store.listRevoked() : store.list())
        .stream().sorted(Comparator.comparing(ApiKey::createdAt).reversed()).toList();
  }

  /** The present secret goes on working for {@code grace}, if there is one. */
  public Issued rotate(Actor actor, String id, @Nullable Duration grace) {
    AccessPolicy.requireRotate(actor, id);
    ApiKey before = stored(id);
    String secret = newSecret(before.format());
    ApiKey after =
        before.rotated(
            Digests.sha256Hex(secret), grace == null ? null : clock.instant().plus(grace));
    if (!store.replace(before, after)) {
      throw Contention.refusal("The key");
    }
    known.forget();
    return new Issued(after, secret);
  }

  public void revoke(Actor actor, String id) {
    AccessPolicy.require(actor, Permission.MANAGE_KEYS);
    store.revoke(stored(id).revoked(clock.instant()));
    known.forget();
  }

  private ApiKey stored(String id) {
    String advice =
        id.equals(KnownKeys.FIRST_ADMIN.keyId())
            ? "; the first admin key is replaced through " + Setting.ADMIN_KEY_SHA256.variable()
            : "";
    return store.list().stream()
        .filter(key -> key.id().equals(id))
        .findAny()
        .orElseThrow(
            () -> Refusal.of(Refusal.Reason.NOT_FOUND, "No stored key has this id" + advice));
  }

  private static String newSecret(KeyFormat format) {
    return format == KeyFormat.UUID
        ? UUID.randomUUID().toString()
        : KnownKeys.PREFIX + RandomText.base62(40);
  }
}
