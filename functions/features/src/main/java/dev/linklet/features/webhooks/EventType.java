package dev.linklet.features.webhooks;

import static java.util.stream.Collectors.joining;

import dev.linklet.platform.fault.Refusal;
import java.util.List;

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

  private final String text;

  EventType(String text) {
    this.text = text;
  }

  public static EventType parse(String text) {
    return OF_LINKS.stream()
        .filter(type -> type.text.equalsIgnoreCase(text.strip()))
        .findAny()
        .orElseThrow(
            () ->
                Refusal.invalid(
                    "events",
                    "can have " + OF_LINKS.stream().map(EventType::text).collect(joining(", "))));
  }

  public String text() {
    return text;
  }
}
