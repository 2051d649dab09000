package dev.linklet.core.event;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.link.Link;
import dev.linklet.platform.text.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The campaign and the tags by which a webhook chooses its links. */
public record Groups(@Nullable String campaign, List<String> tags) {
  public static final Groups NONE = new Groups(null, List.of());

  public static Groups of(Link link) {
    return new Groups(link.origin().campaign(), link.options().tags());
  }

  /** Reads what {@link #toString} wrote. Neither a campaign's name nor a tag holds a comma. */
  public static Groups parse(String text) {
    String[] parts = text.split(",", 2);
    return new Groups(parts[0].isEmpty() ? null : parts[0], Values.list(parts[1]));
  }

  @Override
  public String toString() {
    return requireNonNullElse(campaign, "") + "," + String.join(",", tags);
  }
}
