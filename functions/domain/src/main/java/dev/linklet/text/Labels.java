package dev.linklet.text;

import dev.linklet.fault.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Text that people write for people to read, such as titles and names. */
public final class Labels {
  private Labels() {}

  /** Trimmed; null if it is blank. */
  public static @Nullable String clean(String field, @Nullable String text, int longest) {
    if (text == null) {
      return null;
    }
    if (text.length() > longest) {
      throw Refusal.invalid(field, "is over the limit of " + longest + " characters");
    }
    if (text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      throw Refusal.invalid(field, "is not valid Unicode");
    }
    return text.isBlank() ? null : text.strip();
  }

  public static String required(String field, String text, int longest) {
    return Optional.ofNullable(clean(field, text, longest))
        .orElseThrow(() -> Refusal.missing(field));
  }
}
