package dev.linklet.clicks.counting;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.code.Domains;
import dev.linklet.code.LinkAddress;
import dev.linklet.event.LinkEvent;
import dev.linklet.link.Groups;
import dev.linklet.link.Link;
import dev.linklet.visitor.Device;
import dev.linklet.webhook.EventType;
import dev.linklet.webhook.Notification;
import dev.linklet.webhook.Subscription;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a log line means to webhooks. One visit can be both a click and a link's last.
 *
 * @param occasion tells it from the link's others of its type
 */
record Occurrence(EventType type, LinkEvent event, String occasion) {
  static Stream<Occurrence> in(LinkEvent event, UserAgents agents) {
    if (event instanceof LinkEvent.Visited visit) {
      String serial = visit.serial().writer() + " " + visit.serial().number();
      return Stream.of(EventType.CLICKED, EventType.USED)
          .filter(type -> type == EventType.USED ? visit.last() : agents.isPerson(visit.source()))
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
  Notification notification(@Nullable Link link, Domains domains) {
    LinkEvent.Subject subject = event.link();
    LinkAddress address = link == null ? subject.address() : link.address();
    LinkAddress shown =
        link != null
                && !link.options().isSecret()
                && (subject.url() != null || event instanceof LinkEvent.Changed)
            ? address
            : null;
    var about =
        new Notification.About(
            subject.id(),
            shown == null ? null : shown.code().text(),
            address == null ? null : address.domain(),
            shown == null ? null : domains.shortUrl(shown),
            link == null ? null : link.origin().campaign(),
            link == null ? null : link.origin().externalId());
    return new Notification(
        Notification.idOf(type, subject.id(), occasion),
        type,
        event.at(),
        about,
        event instanceof LinkEvent.Visited visit ? visit(visit.source()) : null);
  }

  private static Notification.Visit visit(LinkEvent.Source source) {
    Device device =
        Device.of(requireNonNullElse(source.agent(), "")).stream()
            .filter(found -> found == Device.MOBILE || found == Device.DESKTOP)
            .findAny()
            .orElse(null);
    return new Notification.Visit(source.country(), device, source.referrer());
  }
}
