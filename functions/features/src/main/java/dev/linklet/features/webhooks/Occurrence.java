package dev.linklet.features.webhooks;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.webhook.EventType;
import dev.linklet.core.code.Domains;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.event.Groups;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Status;
import dev.linklet.core.visitor.Hardware;
import dev.linklet.platform.text.Digests;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a log line means to webhooks. One visit can be both a click and a link's last.
 *
 * @param occasion tells it from the link's others of its type
 */
record Occurrence(EventType type, LinkEvent event, String occasion) {
  static Stream<Occurrence> in(LinkEvent event, Predicate<LinkEvent.Source> isPerson) {
    if (event instanceof LinkEvent.Visited visit) {
      String serial = visit.serial().writer() + " " + visit.serial().number();
      return Stream.of(EventType.CLICKED, EventType.USED)
          .filter(type -> type == EventType.USED ? visit.last() : isPerson.test(visit.source()))
          .map(type -> new Occurrence(type, event, serial));
    }
    if (event instanceof LinkEvent.Changed change) {
      return Stream.of(
          new Occurrence(
              change.kind() == LinkEvent.Changed.Kind.UPDATE
                  ? EventType.UPDATED
                  : EventType.DELETED,
              event,
              Long.toString(change.revision())));
    }
    return Stream.of(
        new Occurrence(
            event instanceof LinkEvent.Created ? EventType.CREATED : EventType.TEST, event, ""));
  }

  boolean isFor(Subscription subscription) {
    return event instanceof LinkEvent.WebhookTested test
        ? test.subscriptionId().equals(subscription.id())
        : subscription.wants(type, event.at());
  }

  boolean isErasure() {
    return event instanceof LinkEvent.Changed change
        && change.kind() == LinkEvent.Changed.Kind.ERASE;
  }

  Groups groups(@Nullable Link link) {
    if (event instanceof LinkEvent.Changed change && change.groups() != null) {
      return change.groups();
    }
    return link == null ? Groups.NONE : Groups.of(link);
  }

  /**
   * {@code link} is null if it has been erased. It counts as secret if it was so then or is so now.
   */
  WebhookEvent body(@Nullable Link link, Status status, Domains domains) {
    LinkEvent.Subject subject = event.link();
    LinkAddress address = link == null ? subject.address() : link.address();
    LinkAddress shown =
        link != null
                && !link.options().isSecret()
                && (subject.url() != null || event instanceof LinkEvent.Changed)
            ? address
            : null;
    var about =
        new WebhookEvent.About(
            subject.id(),
            shown == null ? null : shown.code().text(),
            address == null ? null : address.domain(),
            shown == null ? null : domains.shortUrl(shown),
            link == null ? null : link.origin().campaign(),
            link == null ? null : link.origin().externalId(),
            type == EventType.TEST ? Status.ACTIVE : status,
            link == null ? List.of() : link.options().tags());
    return new WebhookEvent(
        type.text(),
        event.at(),
        new WebhookEvent.Data(
            about, event instanceof LinkEvent.Visited visit ? click(visit.source()) : null));
  }

  /** The same however often the event's log line comes. */
  String messageId() {
    return "msg_"
        + Digests.sha256Hex(type.text() + " " + event.link().id() + " " + occasion)
            .substring(0, 32);
  }

  private static WebhookEvent.Click click(LinkEvent.Source source) {
    return new WebhookEvent.Click(
        source.country(),
        Hardware.of(requireNonNullElse(source.agent(), "")).size(),
        source.referrer());
  }
}
