package dev.linklet.core.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.item.OptionAttributes;
import dev.linklet.core.link.Destination;
import dev.linklet.core.link.Origin;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.text.Json;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A cache entry as Redis holds it: its revision and the end of its freshness, which Redis's script
 * reads, and then this record as JSON. An open link's options are spelt as the table spells them.
 */
record EntryText(
    CacheEntry.Kind kind,
    @Nullable String id,
    @Nullable String workspace,
    @Nullable String member,
    boolean personal,
    @Nullable Map<String, Object> options) {
  static final String KEY_PREFIX = "linklet:v1:";

  static String write(CacheEntry entry) {
    Destination to = entry.destination();
    EntryText text =
        to == null
            ? new EntryText(entry.kind(), null, null, null, false, null)
            : new EntryText(
                entry.kind(),
                to.linkId().toString(),
                to.workspace().stored(),
                Objects.toString(to.campaignId(), null),
                to.personal(),
                Item.empty().withAll(OptionAttributes.write(to.options())).attributes());
    return entry.revision() + " " + entry.freshUntil().toEpochMilli() + " " + Json.write(text);
  }

  /** Empty for text in any other format, which the store then overrules. */
  static Optional<CacheEntry> read(String text) {
    try {
      String[] parts = text.split(" ", 3);
      EntryText entry = Json.read(parts[2].getBytes(UTF_8), EntryText.class);
      return Optional.of(
          new CacheEntry(
              requireNonNull(entry.kind),
              Long.parseLong(parts[0]),
              Instant.ofEpochMilli(Long.parseLong(parts[1])),
              entry.destination()));
    } catch (RuntimeException malformed) {
      return Optional.empty();
    }
  }

  private @Nullable Destination destination() {
    return kind != CacheEntry.Kind.OPEN
        ? null
        : new Destination(
            UUID.fromString(requireNonNull(id)),
            Workspace.ofStored(workspace),
            OptionAttributes.read(new Item(requireNonNull(options))),
            Origin.campaignIdOf(member),
            personal);
  }
}
