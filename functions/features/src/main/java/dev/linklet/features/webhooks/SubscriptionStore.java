package dev.linklet.features.webhooks;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.webhook.EventType;
import dev.linklet.contract.webhook.WebhookResponse;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One workspace's subscriptions. */
public record SubscriptionStore(Table table, Workspace workspace) {
  private static final ItemKind WEBHOOK = new ItemKind("webhooks", "", 1);

  public List<Subscription> list() {
    return table.query(WEBHOOK.partition(workspace.scope(""))).stream()
        .map(this::subscription)
        .toList();
  }

  void add(Subscription subscription) {
    table.put(
        Item.at(key(subscription.id()))
            .with("url", subscription.url())
            .with("events", subscription.events().stream().map(EventType::text).toList())
            .with("campaign", subscription.campaign())
            .with("tag", subscription.tag())
            .with("secret", subscription.secrets().current())
            .with("createdAt", subscription.createdAt()));
  }

  void remove(String id) {
    table.delete(key(id));
  }

  /** For a workspace that is being deleted. */
  public void removeAll() {
    list().forEach(subscription -> remove(subscription.id()));
  }

  /** Does nothing if the secret is no longer the one that these were rotated from. */
  void rotate(String id, Secrets secrets) {
    table.update(
        key(id),
        new Update()
            .when(Condition.equal("secret", requireNonNull(secrets.previous())))
            .set("secret", secrets.current())
            .set("previousSecret", secrets.previous())
            .set("previousUntil", secrets.previousUntil()));
  }

  /** An admin's choice, which holds whatever the standing is. */
  void choose(String id, Standing standing) {
    table.update(key(id), changeTo(standing));
  }

  /** What an attempt has shown. It undoes no choice that an admin made meanwhile. */
  public void observe(Subscription read, Standing standing) {
    table.update(
        key(read.id()),
        changeTo(standing).when(Condition.still("status", stored(read.standing()))));
  }

  private static Update changeTo(Standing standing) {
    return new Update()
        .when(Condition.itemExists())
        .set("status", stored(standing))
        .set("since", standing.since())
        .set("nextProbeAt", standing.nextProbeAt());
  }

  private static WebhookResponse.@Nullable State stored(Standing standing) {
    return standing.is(WebhookResponse.State.ACTIVE) ? null : standing.status();
  }

  private Subscription subscription(Item item) {
    return new Subscription(
        workspace,
        item.sortKey(),
        item.text("url"),
        item.texts("events").stream().map(EventType::parse).toList(),
        item.textOrNull("campaign"),
        item.textOrNull("tag"),
        new Secrets(
            item.text("secret"),
            item.textOrNull("previousSecret"),
            requireNonNullElse(item.timeOrNull("previousUntil"), Instant.EPOCH)),
        item.has("status")
            ? new Standing(
                Values.choice("status", item.text("status"), WebhookResponse.State.class),
                item.timeOrNull("since"),
                item.timeOrNull("nextProbeAt"))
            : Standing.ACTIVE,
        item.time("createdAt"));
  }

  private Key key(String id) {
    return WEBHOOK.key(workspace.scope(""), id);
  }
}
