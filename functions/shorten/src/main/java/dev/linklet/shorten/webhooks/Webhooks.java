package dev.linklet.shorten.webhooks;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.code.LinkAddress;
import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.fault.Contention;
import dev.linklet.fault.Refusal;
import dev.linklet.settings.Setting;
import dev.linklet.text.RandomText;
import dev.linklet.webhook.Delivery;
import dev.linklet.webhook.EventType;
import dev.linklet.webhook.Notification;
import dev.linklet.webhook.PublicAddresses;
import dev.linklet.webhook.Subscribe;
import dev.linklet.webhook.Subscription;
import dev.linklet.webhook.WebhookStore;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** Makes, lists, tests and deletes subscriptions. */
public record Webhooks(WebhookStore store, boolean allowPrivate, Log log, InstantSource clock) {
  /** Every event is held against each of them. */
  private static final int MOST = 50;

  private static final int ROUNDS = 8;

  private static final Pattern ADDRESS =
      Pattern.compile(".*:.*|((25[0-5]|2[0-4]\\d|1?\\d?\\d)\\.){3}(25[0-5]|2[0-4]\\d|1?\\d?\\d)");

  public Subscription subscribe(Caller caller, Subscribe command) {
    AccessPolicy.require(caller, Permission.MANAGE_WEBHOOKS);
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
        return subscription;
      }
      store.remove(subscription.id());
    }
    throw Contention.refusal("The list of webhooks");
  }

  public List<Subscription> list(Caller caller) {
    AccessPolicy.require(caller, Permission.MANAGE_WEBHOOKS);
    return store.list().stream()
        .sorted(Comparator.comparing(Subscription::createdAt).reversed())
        .toList();
  }

  public void delete(Caller caller, String id) {
    store.remove(find(caller, id).id());
  }

  /**
   * This function can reach neither the queue nor the receiver, so a test goes the way of every
   * event.
   */
  public Delivery test(Caller caller, String id) {
    Subscription subscription = find(caller, id);
    Instant now = clock.instant();
    var link = new LinkEvent.Subject(UUID.randomUUID(), LinkAddress.PROBE, false, null, null, null);
    Delivery delivery =
        Delivery.waiting(
            Notification.idOf(EventType.TEST, link.id(), ""), EventType.TEST.text(), now);
    store.save(subscription.id(), delivery, now.plus(Delivery.KEPT));
    log.event(new LinkEvent.WebhookTested(now, link, subscription.id()));
    return delivery;
  }

  public List<Delivery> deliveries(Caller caller, String id, int limit) {
    return store.deliveries(find(caller, id).id(), limit);
  }

  private Subscription find(Caller caller, String id) {
    return list(caller).stream()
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
