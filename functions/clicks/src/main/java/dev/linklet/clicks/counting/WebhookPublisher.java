package dev.linklet.clicks.counting;

import static java.util.stream.Collectors.toSet;

import dev.linklet.code.Domains;
import dev.linklet.event.LinkEvent;
import dev.linklet.fault.Concurrently;
import dev.linklet.fault.Remembered;
import dev.linklet.link.Groups;
import dev.linklet.link.HistoryStore;
import dev.linklet.link.Link;
import dev.linklet.link.LinkStore;
import dev.linklet.webhook.EventType;
import dev.linklet.webhook.Message;
import dev.linklet.webhook.MessageQueue;
import dev.linklet.webhook.Notification;
import dev.linklet.webhook.Subscription;
import dev.linklet.webhook.WebhookStore;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Queues a message for each event and each subscription that wants it. */
public final class WebhookPublisher {
  /** How long a new or deleted subscription can go unnoticed. */
  private static final Duration MEMORY = Duration.ofSeconds(10);

  private final Remembered<List<Subscription>> subscriptions;
  private final LinkStore links;
  private final HistoryStore history;
  private final MessageQueue queue;
  private final Function<Notification, String> render;
  private final Domains domains;
  private final UserAgents agents;
  private final InstantSource clock;

  /** {@code render} gives a delivery's body. */
  public WebhookPublisher(
      WebhookStore store,
      LinkStore links,
      HistoryStore history,
      MessageQueue queue,
      Function<Notification, String> render,
      Domains domains,
      UserAgents agents,
      InstantSource clock) {
    this.subscriptions = new Remembered<>(store::list, MEMORY, clock);
    this.links = links;
    this.history = history;
    this.queue = queue;
    this.render = render;
    this.domains = domains;
    this.agents = agents;
    this.clock = clock;
  }

  void publish(List<LinkEvent> events) {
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
            .flatMap(event -> Occurrence.in(event, agents))
            .filter(occurrence -> all.stream().anyMatch(occurrence::isFor))
            .toList();
    Map<UUID, Link> known =
        read(wanted.stream().map(occurrence -> occurrence.event().link()).toList());
    var messages = new ArrayList<Message>();
    for (Occurrence occurrence : wanted) {
      // An erase is logged just before its link's item goes.
      Link link = occurrence.isErasure() ? null : known.get(occurrence.event().link().id());
      Notification notification = occurrence.notification(link, domains);
      Groups groups = occurrence.groups(link);
      all.stream()
          .filter(
              subscription ->
                  occurrence.isFor(subscription)
                      && (occurrence.type() == EventType.TEST || subscription.covers(groups)))
          .forEach(
              subscription ->
                  messages.add(
                      new Message(
                          subscription.id(),
                          notification.id(),
                          notification.type().text(),
                          notification.at(),
                          render.apply(notification),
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
  private Map<UUID, Link> read(List<LinkEvent.Subject> subjects) {
    var found = new ConcurrentHashMap<UUID, Link>();
    links
        .readAll(
            subjects.stream().flatMap(link -> Stream.ofNullable(link.address())).collect(toSet()))
        .stream()
        .flatMap(stored -> Stream.ofNullable(stored.content()))
        .forEach(link -> found.put(link.id(), link));
    Concurrently.forEach(
        subjects.stream()
            .map(LinkEvent.Subject::id)
            .distinct()
            .filter(id -> !found.containsKey(id))
            .toList(),
        id ->
            history
                .before(id, Long.MAX_VALUE, 1)
                .forEach(last -> found.put(id, last.requireLink())));
    return found;
  }
}
