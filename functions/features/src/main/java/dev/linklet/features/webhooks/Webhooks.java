package dev.linklet.features.webhooks;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.contract.webhook.EventType;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.event.EventLog;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.audit.Audit;
import dev.linklet.platform.deadline.Contention;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.RandomText;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** Makes, lists, tests and deletes subscriptions. */
public record Webhooks(
    WebhookStore store, boolean allowPrivate, EventLog events, Audit audit, InstantSource clock) {
  /** Every event is held against each of them. */
  private static final int MOST = 50;

  private static final int ROUNDS = 8;

  private static final Pattern ADDRESS =
      Pattern.compile(".*:.*|((25[0-5]|2[0-4]\\d|1?\\d?\\d)\\.){3}(25[0-5]|2[0-4]\\d|1?\\d?\\d)");

  public Subscription subscribe(Actor actor, Subscribe command) {
    AccessPolicy.require(actor, Permission.MANAGE_WEBHOOKS);
    // Any 32 letters and digits are the base64 of 24 bytes, which is how the specification spells a
    // secret.
    var subscription =
        new Subscription(
            "wh_" + RandomText.base62(16),
            admit(command.url()),
            command.events(),
            command.campaign(),
            command.tag(),
            "whsec_" + RandomText.base62(32),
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

  /**
   * This function can reach neither the queue nor the receiver, so a test goes the way of every
   * event.
   */
  public Delivery test(Actor actor, String id) {
    Subscription subscription = find(actor, id);
    Instant now = clock.instant();
    var link =
        new LinkEvent.Subject(
            UUID.randomUUID(), actor.workspace(), LinkAddress.PROBE, false, null, null, null);
    var event = new LinkEvent.WebhookTested(now, link, subscription.id());
    Delivery delivery =
        Delivery.waiting(
            new Occurrence(EventType.TEST, event, "").messageId(), EventType.TEST.text(), now);
    store.save(subscription.id(), delivery, now.plus(Delivery.KEPT));
    events.write(event);
    return delivery;
  }

  public List<Delivery> deliveries(Actor actor, String id, int limit) {
    return store.deliveries(find(actor, id).id(), limit);
  }

  private Subscription find(Actor actor, String id) {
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
