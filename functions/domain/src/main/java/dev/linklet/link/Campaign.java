package dev.linklet.link;

import dev.linklet.fault.Refusal;
import java.time.Instant;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A named set of links, which begins with its first one.
 *
 * @param id what its counts are filed under, so that a re-used name starts afresh
 * @param owner the key that made its first link; null if an earlier release did not say
 * @param deleted whether it was deleted, which counts only while it has no link
 */
public record Campaign(
    UUID id, String name, Instant createdAt, @Nullable String owner, boolean deleted) {
  public static final int LONGEST_NAME = 64;
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_-]{1," + LONGEST_NAME + "}");

  public static boolean isName(String text) {
    return NAME.matcher(text).matches();
  }

  /** Null stands for no campaign. */
  public static void checkName(@Nullable String name) {
    if (name != null && !isName(name)) {
      throw Refusal.invalid(
          "campaign", "must be 1 to " + LONGEST_NAME + " letters, digits, hyphens or underscores");
    }
  }

  public Campaign(UUID id, String name, Instant createdAt, @Nullable String owner) {
    this(id, name, createdAt, owner, false);
  }

  public String position() {
    return Page.position(createdAt, id);
  }
}
