package dev.linklet.features.shares;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.share.NewShare;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.audit.Audit;
import dev.linklet.features.callers.Directory;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.RandomText;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes, lists, ends and recognises shares. One works until it expires, is deleted, or its maker is
 * revoked or removed.
 */
public final class Shares {
  private static final String PREFIX = "ls_";
  private static final Duration DEFAULT_LIFE = Duration.ofDays(30);

  /** A new token, which exists in the clear only here. */
  record Issued(Share stored, String token) {}

  private final ShareStore store;
  private final Directory directory;
  private final Audit audit;
  private final InstantSource clock;

  public Shares(Dependencies instance, Directory directory) {
    this.store = new ShareStore(instance.table());
    this.directory = directory;
    this.audit = new Audit(instance);
    this.clock = instance.clock();
  }

  Issued issue(Actor actor, String title, ClickFilter filter, @Nullable Duration life) {
    AccessPolicy.require(actor, Permission.MANAGE_SHARES);
    String token = PREFIX + RandomText.base62(40);
    String sha256 = Digests.sha256Hex(token);
    Instant now = clock.instant();
    var share =
        new Share(
            Share.idOf(sha256),
            sha256,
            actor.workspace(),
            Labels.required("title", title, NewShare.LONGEST_TITLE),
            filter,
            requireNonNull(actor.id()),
            actor.scope(),
            now,
            now.plus(requireNonNullElse(life, DEFAULT_LIFE)));
    store.add(share);
    audit.record(actor, AuditAction.SHARE_CREATED, share.title() + " (" + share.id() + ")");
    return new Issued(share, token);
  }

  List<Share> list(Actor actor) {
    AccessPolicy.require(actor, Permission.MANAGE_SHARES);
    return store.list(actor.workspace()).stream()
        .filter(this::works)
        .sorted(Comparator.comparing(Share::createdAt).reversed())
        .toList();
  }

  void delete(Actor actor, String id) {
    AccessPolicy.require(actor, Permission.MANAGE_SHARES);
    Share share =
        store
            .read(id)
            .filter(found -> found.workspace().equals(actor.workspace()))
            .orElseThrow(() -> Refusal.of(Refusal.Reason.NOT_FOUND, "No share has this id"));
    store.delete(share);
    audit.record(actor, AuditAction.SHARE_DELETED, share.title() + " (" + id + ")");
  }

  /** Empty for text that is no share's token. One that has ended is refused. */
  public Optional<Actor> holderOf(String token) {
    if (!token.startsWith(PREFIX)) {
      return Optional.empty();
    }
    String sha256 = Digests.sha256Hex(token);
    return Optional.of(
        working(Share.idOf(sha256))
            .filter(share -> Digests.same(share.sha256(), sha256))
            .orElseThrow(Shares::ended)
            .holder());
  }

  /** The share through which the actor acts, if any. */
  public Optional<Share> heldBy(Actor actor) {
    return Optional.ofNullable(actor.shareId()).map(id -> working(id).orElseThrow(Shares::ended));
  }

  private Optional<Share> working(String id) {
    return store.read(id).filter(this::works);
  }

  private boolean works(Share share) {
    return clock.instant().isBefore(share.expiresAt())
        && directory.ownersIn(share.workspace()).works(share.owner());
  }

  private static Refusal ended() {
    return Refusal.of(
        Refusal.Reason.UNAUTHORIZED,
        "This share has ended, or its address is not whole. Ask its sender for a new one");
  }
}
