package dev.linklet.clicks.rows;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.linklet.contract.files.Arrivals;
import dev.linklet.contract.files.ClickRow;
import dev.linklet.contract.files.LinkNote;
import dev.linklet.contract.files.TargetRow;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.target.Target;
import dev.linklet.features.clicks.TargetNames;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.queue.TextQueue;
import dev.linklet.platform.text.Values;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns link events into rows for the click files, and queues them for the insights function. */
public record RowSender(UserAgents agents, TargetNames names, TextQueue queue) {
  private static final int EVENTS_PER_MESSAGE = 2000;

  /** A UTM value is a label. Anything longer is cut, so that rows stay small. */
  private static final int LONGEST_UTM_VALUE = 200;

  public void send(List<LinkEvent> events) {
    Concurrently.chunks(events.stream().filter(RowSender::matters).toList(), EVENTS_PER_MESSAGE)
        .forEach(this::sendFitting);
  }

  private static boolean matters(LinkEvent event) {
    return event instanceof LinkEvent.Visited visit
        ? !visit.source().continued() || visit.last()
        : event instanceof LinkEvent.Created || event instanceof LinkEvent.Changed;
  }

  private void sendFitting(List<LinkEvent> events) {
    String text = rowsOf(events).toText();
    if (text.length() <= TextQueue.LONGEST_TEXT) {
      queue.send(text);
    } else {
      Concurrently.chunks(events, (events.size() + 1) / 2).forEach(this::sendFitting);
    }
  }

  /** Visits that share a link and a target share the work of hashing and sealing them. */
  private Arrivals rowsOf(List<LinkEvent> events) {
    var rows = new Arrivals(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    events.stream()
        .collect(
            groupingBy(
                event ->
                    List.of(
                        event.link(), event.getClass(), event.at().truncatedTo(ChronoUnit.DAYS))))
        .values()
        .forEach(alike -> add(alike, rows));
    return rows;
  }

  private void add(List<LinkEvent> alike, Arrivals rows) {
    LinkEvent first = alike.get(0);
    LinkEvent.Subject link = first.link();
    String address = link.address() == null ? null : link.address().key();
    TargetRow target =
        names.row(
            first.at(),
            link.id(),
            names.keyOf(link.id(), link.url()),
            first instanceof LinkEvent.Created,
            address,
            link.url());
    if (first instanceof LinkEvent.Changed) {
      for (LinkEvent change : alike) {
        boolean erased = ((LinkEvent.Changed) change).kind() == LinkEvent.Changed.Kind.ERASE;
        rows.notes()
            .add(note(change, erased ? LinkNote.Kind.ERASED : LinkNote.Kind.CHANGED, target));
      }
      return;
    }
    rows.notes().add(note(first, LinkNote.Kind.SEEN, target));
    rows.targets().add(target);
    if (first instanceof LinkEvent.Visited) {
      Optional<Target> url = Optional.ofNullable(link.url()).map(Target::new);
      String host = url.map(Target::host).filter(name -> !name.isEmpty()).orElse(null);
      Map<String, String> query = url.map(Target::parameters).orElse(Map.of());
      for (LinkEvent event : alike) {
        var visit = (LinkEvent.Visited) event;
        if (visit.last()) {
          rows.notes().add(note(visit, LinkNote.Kind.CHANGED, target));
        }
        if (!visit.source().continued()) {
          rows.clicks().add(click(visit, target.target(), host, query));
        }
      }
    }
  }

  private static LinkNote note(LinkEvent event, LinkNote.Kind kind, TargetRow target) {
    LinkEvent.Subject link = event.link();
    return new LinkNote(
        link.id(),
        link.workspace().id(),
        kind,
        event.at(),
        event instanceof LinkEvent.Changed change ? change.revision() : 0,
        target.sealedAddress(),
        link.url() == null,
        null,
        link.campaignId(),
        link.expiresAt());
  }

  private ClickRow click(
      LinkEvent.Visited visit, long target, @Nullable String host, Map<String, String> query) {
    LinkEvent.Source source = visit.source();
    boolean person = agents.isPerson(source);
    UserAgents.Agent agent =
        person ? agents.of(requireNonNullElse(source.agent(), "")) : UserAgents.Agent.UNKNOWN;
    return new ClickRow(
        visit.at(),
        visit.link().id(),
        visit.serial().writer(),
        visit.serial().number(),
        !person,
        source.visitor(),
        source.trigger(),
        source.country(),
        agent.device(),
        agent.browser(),
        agent.system(),
        source.referrer(),
        visit.rule(),
        target,
        host,
        utm(query, "source"),
        utm(query, "medium"),
        utm(query, "campaign"),
        utm(query, "term"),
        utm(query, "content"));
  }

  private static @Nullable String utm(Map<String, String> query, String name) {
    String value = query.getOrDefault("utm_" + name, "").strip();
    return value.isEmpty() ? null : Values.cut(value, LONGEST_UTM_VALUE).strip();
  }
}
