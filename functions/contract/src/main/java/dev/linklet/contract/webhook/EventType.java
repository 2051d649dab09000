package dev.linklet.contract.webhook;

import dev.linklet.platform.fault.Refusal;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a subscription can ask to be told. */
public enum EventType {
  CREATED("link.created"),
  UPDATED("link.updated"),
  DELETED("link.deleted"),
  /** By a person. */
  CLICKED("link.clicked"),
  /** Its last visit was spent. */
  USED("link.used"),
  /** Sent to one subscription, on request. */
  TEST("webhook.test");

  public static final List<EventType> OF_LINKS = List.of(CREATED, UPDATED, DELETED, CLICKED, USED);

  /** The names that a subscription can ask for. */
  public record OfLinks() implements Supplier<List<String>> {
    @Override
    public List<String> get() {
      return OF_LINKS.stream().map(EventType::text).toList();
    }
  }

  /** The names that a delivery can have. */
  public record All() implements Supplier<List<String>> {
    @Override
    public List<String> get() {
      return Stream.of(values()).map(EventType::text).toList();
    }
  }

  private final String text;

  EventType(String text) {
    this.text = text;
  }

  public static EventType parse(String text) {
    return OF_LINKS.stream()
        .filter(type -> type.text.equalsIgnoreCase(text.strip()))
        .findAny()
        .orElseThrow(
            () -> Refusal.invalid("events", "can have " + String.join(", ", new OfLinks().get())));
  }

  public String text() {
    return text;
  }
}
