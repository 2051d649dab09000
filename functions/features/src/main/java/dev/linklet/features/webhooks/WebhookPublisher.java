package dev.linklet.features.webhooks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.webhook.EventType;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.Domains;
import dev.linklet.core.event.Groups;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Status;
import dev.linklet.features.links.store.AllLinks;
import dev.linklet.features.links.store.HistoryStore;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.Remembered;
import dev.linklet.platform.queue.Message;
import dev.linklet.platform.queue.MessageQueue;
import dev.linklet.platform.table.Table;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Queues a message for each event and each subscription that wants it, in the workspace where the
 * event happened.
 */
public final class WebhookPublisher {
  /** How long a new or deleted subscription can go unnoticed. */
  private static final Duration MEMORY = Duration.ofSeconds(10);

  private final Map<Workspace, Remembered<List<Subscription>>> byWorkspace =
      new ConcurrentHashMap<>();
  private final Table table;
  private final AllLinks links;
  private final HistoryStore history;
  private final MessageQueue queue;

  private final Domains domains;
  private final Predicate<LinkEvent.Source> isPerson;
  private final InstantSource clock;

  private record Found(@Nullable Link link, Status status) {
    static final Found ERASED = new Found(null, Status.DELETED);
  }

  public WebhookPublisher(
      Dependencies instance, MessageQueue queue, Predicate<LinkEvent.Source> isPerson) {
    this.clock = instance.clock();
    this.table = instance.table();
    this.links = new AllLinks(table);
    this.history = new HistoryStore(table);
    this.queue = queue;
    this.domains = instance.settings().domains();
    this.isPerson = isPerson;
  }

  public void publish(List<LinkEvent> events) {
    events.stream().collect(groupingBy(event -> event.link().workspace())).forEach(this::publish);
  }

  private void publish(Workspace workspace, List<LinkEvent> events) {
    Remembered<List<Subscription>> subscriptions =
        byWorkspace.computeIfAbsent(
            workspace,
            _workspace ->
                new Remembered<>(new SubscriptionStore(table, workspace)::list, MEMORY, clock));
    // A test usually follows its subscription at once.
    List<Subscription> all =
        events.stream().anyMatch(LinkEvent.WebhookTested.class::isInstance)
            ? subscriptions.readNow()
            : subscriptions.get();
    if (all.isEmpty()) {
      return;
    }
    List<Occurrence> wanted =
        events.stream()
            .distinct()
            .flatMap(event -> Occurrence.in(event, isPerson))
            .filter(occurrence -> all.stream().anyMatch(occurrence::isFor))
            .toList();
    Map<UUID, Found> known =
        read(wanted.stream().map(occurrence -> occurrence.event().link()).toList());
    var messages = new ArrayList<Message>();
    for (Occurrence occurrence : wanted) {
      // An erase is logged just before its link's item goes.
      Found found =
          occurrence.isErasure()
              ? Found.ERASED
              : known.getOrDefault(occurrence.event().link().id(), Found.ERASED);
      WebhookEvent body = occurrence.body(found.link(), found.status(), domains);
      Groups groups = occurrence.groups(found.link());
      all.stream()
          .filter(
              subscription ->
                  occurrence.isFor(subscription)
                      && (occurrence.type() == EventType.TEST || subscription.covers(groups)))
          .forEach(
              subscription ->
                  messages.add(
                      new Message(
                          workspace.stored(),
                          subscription.id(),
                          occurrence.messageId(),
                          body.type(),
                          body.timestamp(),
                          ApiJson.write(body),
                          clock.instant())));
    }
    if (!messages.isEmpty()) {
      queue.send(messages);
    }
  }

  /**
   * Log lines hold no external id and no tags. A deleted link whose code was taken again is still
   * in its history.
   */
  private Map<UUID, Found> read(List<LinkEvent.Subject> subjects) {
    var found = new ConcurrentHashMap<UUID, Found>();
    links
        .readAll(
            subjects.stream().flatMap(link -> Stream.ofNullable(link.address())).collect(toSet()))
        .stream()
        .filter(stored -> stored.content() != null)
        .forEach(
            stored ->
                found.put(
                    stored.requireLink().id(),
                    new Found(stored.content(), stored.status(clock.instant()))));
    Concurrently.forEach(
        subjects.stream()
            .map(LinkEvent.Subject::id)
            .distinct()
            .filter(id -> !found.containsKey(id))
            .toList(),
        id ->
            history
                .before(id, Long.MAX_VALUE, 1)
                .forEach(last -> found.put(id, new Found(last.content(), Status.DELETED))));
    return found;
  }
}
