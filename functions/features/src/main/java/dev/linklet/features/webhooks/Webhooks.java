package dev.linklet.features.webhooks;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.contract.webhook.WebhookResponse;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.audit.Audit;
import dev.linklet.platform.deadline.Contention;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.RandomText;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Makes, changes and deletes subscriptions. */
public record Webhooks(
    SubscriptionStore store, boolean allowPrivate, Audit audit, InstantSource clock) {
  private static final Duration USUAL_GRACE = Duration.ofDays(1);

  /** Every event is held against each of them. */
  private static final int MOST = 50;

  private static final int ROUNDS = 8;

  private static final Pattern ADDRESS =
      Pattern.compile(".*:.*|((25[0-5]|2[0-4]\\d|1?\\d?\\d)\\.){3}(25[0-5]|2[0-4]\\d|1?\\d?\\d)");

  public Subscription subscribe(Actor actor, Subscribe command) {
    AccessPolicy.require(actor, Permission.MANAGE_WEBHOOKS);
    var subscription =
        new Subscription(
            store.workspace(),
            "wh_" + RandomText.base62(16),
            admit(command.url()),
            command.events(),
            command.campaign(),
            command.tag(),
            Secrets.fresh(),
            Standing.ACTIVE,
            clock.instant());
    // Racing creates all see room, so each counts again once it is stored, and gives way if there
    // are too many.
    for (int round = 0; round < ROUNDS; round++) {
      Contention.pauseBefore(round);
      if (store.list().size() >= MOST) {
        throw Refusal.of(
            Refusal.Reason.INVALID_INPUT,
            "There are " + MOST + " webhooks already; delete one first");
      }
      store.add(subscription);
      if (store.list().size() <= MOST) {
        // A receiver's URL often holds a secret.
        audit.record(actor, AuditAction.WEBHOOK_CREATED, subscription.id());
        return subscription;
      }
      store.remove(subscription.id());
    }
    throw Contention.refusal("The list of webhooks");
  }

  public List<Subscription> list(Actor actor) {
    AccessPolicy.require(actor, Permission.MANAGE_WEBHOOKS);
    return store.list().stream()
        .sorted(Comparator.comparing(Subscription::createdAt).reversed())
        .toList();
  }

  public void delete(Actor actor, String id) {
    store.remove(find(actor, id).id());
    audit.record(actor, AuditAction.WEBHOOK_DELETED, id);
  }

  Subscription pause(Actor actor, String id, boolean paused) {
    store.choose(
        find(actor, id).id(),
        paused
            ? new Standing(WebhookResponse.State.PAUSED, clock.instant(), null)
            : Standing.ACTIVE);
    audit.record(actor, AuditAction.WEBHOOK_CHANGED, id + (paused ? ": paused" : ": resumed"));
    return find(actor, id);
  }

  Subscription rotate(Actor actor, String id, @Nullable Duration grace) {
    Secrets secrets =
        find(actor, id)
            .secrets()
            .rotated(clock.instant().plus(requireNonNullElse(grace, USUAL_GRACE)));
    store.rotate(id, secrets);
    Subscription rotated = find(actor, id);
    if (!rotated.secrets().current().equals(secrets.current())) {
      throw Contention.refusal("The secret");
    }
    audit.record(actor, AuditAction.WEBHOOK_CHANGED, id + ": a new secret");
    return rotated;
  }

  Subscription find(Actor actor, String id) {
    return list(actor).stream()
        .filter(subscription -> subscription.id().equals(id))
        .findAny()
        .orElseThrow(() -> Refusal.of(Refusal.Reason.NOT_FOUND, "No webhook has this id"));
  }

  /**
   * Refuses what plainly cannot be delivered to. What a name leads to is checked at each delivery.
   */
  private String admit(String submitted) {
    HttpUrl url = HttpUrl.parse(submitted);
    if (url == null || !url.username().isEmpty() || !url.password().isEmpty()) {
      throw Refusal.invalid("url", "must be an https URL with no user info");
    }
    boolean isPrivate =
        url.host().matches("(.*\\.)?localhost\\.?")
            || (ADDRESS.matcher(url.host()).matches()
                && !PublicAddresses.isPublic(PublicAddresses.literal(url.host())));
    if (!allowPrivate && (!url.isHttps() || isPrivate)) {
      throw Refusal.invalid(
          "url",
          "must be HTTPS on a public address, unless "
              + Setting.WEBHOOKS_ALLOW_PRIVATE.variable()
              + " is set");
    }
    return url.toString();
  }
}
