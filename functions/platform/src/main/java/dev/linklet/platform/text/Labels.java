package dev.linklet.platform.text;

import dev.linklet.platform.fault.Refusal;
import java.text.Normalizer;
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

  /** Unlike {@link String#isBlank}, this knows the spaces that do not break. */
  public static boolean isBlank(String text) {
    return text.codePoints().allMatch(c -> Character.isWhitespace(c) || Character.isSpaceChar(c));
  }

  /** The same for texts that differ only in how Unicode spells their accents. */
  public static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Like {@link #clean}, for a name that is shown on one line and counted by. */
  public static @Nullable String name(String field, @Nullable String text, int longest) {
    String clean = clean(field, text, longest);
    return clean == null
        ? null
        : clean(field, composed(clean).replaceAll("\\p{Cc}+", " "), longest);
  }

  public static String required(String field, String text, int longest) {
    return Optional.ofNullable(clean(field, text, longest))
        .orElseThrow(() -> Refusal.missing(field));
  }
}
