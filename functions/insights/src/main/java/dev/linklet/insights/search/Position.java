package dev.linklet.insights.search;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A link's place in an {@link Ordering}. {@code value} is as SQL spells it. */
public record Position(Instant createdAt, UUID link, @Nullable String value) {
  static Position read(String text) {
    String[] parts = text.split(" ", 3);
    return new Position(
        Instant.parse(parts[0]), UUID.fromString(parts[1]), parts.length == 3 ? parts[2] : null);
  }

  String text() {
    return createdAt + " " + link + (value == null ? "" : " " + value);
  }
}
