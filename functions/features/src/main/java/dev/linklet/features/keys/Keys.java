package dev.linklet.features.keys;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.contract.key.KeyFormat;
import dev.linklet.contract.key.NewKey;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.audit.Audit;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.Contention;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.RandomText;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes, rotates and revokes one workspace's API keys. */
public final class Keys {
  /** A new secret, which exists in the clear only here. */
  record Issued(ApiKey stored, String secret) {}

  /** Any member can make them, and every instance remembers them all. */
  private static final int MOST_PERSONAL = 20;

  private final KeyStore store;
  private final KnownKeys known;
  private final Audit audit;
  private final InstantSource clock;

  public Keys(Workspace workspace, Dependencies instance, KnownKeys known) {
    this.store = new KeyStore(instance.table(), workspace);
    this.known = known;
    this.audit = new Audit(instance);
    this.clock = instance.clock();
  }

  Issued issue(Actor actor, NewKey request) {
    AccessPolicy.requireIssueKey(actor, request.personal());
    if (request.scope() == null && !request.personal()) {
      throw Refusal.missing("scope");
    }
    if (request.personal()
        && store.list().stream().filter(key -> isPersonalKeyOf(actor, key)).count()
            >= MOST_PERSONAL) {
      throw Refusal.of(
          Refusal.Reason.INVALID_INPUT,
          "You have " + MOST_PERSONAL + " personal keys here already; revoke one first");
    }
    KeyFormat format = requireNonNullElse(request.format(), KeyFormat.STANDARD);
    String secret = newSecret(format);
    String sha256 = Digests.sha256Hex(secret);
    Instant now = clock.instant();
    var key =
        new ApiKey(
            sha256.substring(0, 16),
            sha256,
            store.workspace(),
            Labels.required("name", request.name(), NewKey.LONGEST_NAME),
            requireNonNullElse(request.scope(), actor.scope()),
            request.personal() ? actor.id() : null,
            format,
            now,
            request.ttl() == null ? null : now.plus(request.ttl()),
            null,
            null);
    store.add(key);
    changed(actor, AuditAction.KEY_CREATED, key);
    return new Issued(key, secret);
  }

  /** An admin gets all, and any other person their own. */
  List<ApiKey> list(Actor actor, boolean revoked) {
    return (revoked ? store.listRevoked() : store.list())
        .stream()
            .filter(manageableBy(actor))
            .sorted(Comparator.comparing(ApiKey::createdAt).reversed())
            .toList();
  }

  /** The present secret goes on working for {@code grace}, if there is one. */
  Issued rotate(Actor actor, String id, @Nullable Duration grace) {
    ApiKey before = stored(id, id.equals(actor.proofId()) ? _key -> true : manageableBy(actor));
    AccessPolicy.requireRotate(actor, id, before.member());
    String secret = newSecret(before.format());
    ApiKey after =
        before.rotated(
            Digests.sha256Hex(secret), grace == null ? null : clock.instant().plus(grace));
    if (!store.replace(before, after)) {
      throw Contention.refusal("The key");
    }
    changed(actor, AuditAction.KEY_ROTATED, after);
    return new Issued(after, secret);
  }

  void revoke(Actor actor, String id) {
    ApiKey key = stored(id, manageableBy(actor));
    store.revoke(key.revoked(clock.instant()));
    changed(actor, AuditAction.KEY_REVOKED, key);
  }

  /** For a member or a workspace that is being removed. */
  public void revokeAll(Predicate<ApiKey> which) {
    Concurrently.forEach(
        store.list().stream().filter(which).toList(),
        key -> store.revoke(key.revoked(clock.instant())));
    known.forget();
  }

  private void changed(Actor actor, AuditAction action, ApiKey key) {
    known.forget();
    audit.record(actor, action, key.describe());
  }

  private static Predicate<ApiKey> manageableBy(Actor actor) {
    AccessPolicy.require(
        actor, actor.isPerson() ? Permission.MANAGE_OWN_KEYS : Permission.MANAGE_KEYS);
    return key -> AccessPolicy.allows(actor, Permission.MANAGE_KEYS) || isPersonalKeyOf(actor, key);
  }

  private static boolean isPersonalKeyOf(Actor actor, ApiKey key) {
    return key.member() != null && key.member().equals(actor.id());
  }

  private ApiKey stored(String id, Predicate<ApiKey> visible) {
    String advice =
        id.equals(KnownKeys.FIRST_ADMIN)
            ? "; the first admin key is replaced through " + Setting.ADMIN_KEY_SHA256.variable()
            : "";
    return store.list().stream()
        .filter(key -> key.id().equals(id) && visible.test(key))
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
