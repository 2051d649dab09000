package dev.linklet.code;

import dev.linklet.fault.Refusal;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The case-sensitive last part of a short link. */
public record Code(String text) {
  public static final int MAX_LENGTH = 64;

  private static final Pattern SHAPE = Pattern.compile("[A-Za-z0-9_-]{1," + MAX_LENGTH + "}");
  private static final Set<String> RESERVED =
      Set.of("api", "console", "s", "short", "rest", "ping", "sping");

  public Code {
    if (!SHAPE.matcher(text).matches()) {
      throw Refusal.invalid(
          "code", "must be 1 to " + MAX_LENGTH + " letters, digits, hyphens or underscores");
    }
  }

  /** Empty for text that no link can have as its code. */
  public static Optional<Code> parse(String text) {
    return SHAPE.matcher(text).matches() ? Optional.of(new Code(text)) : Optional.empty();
  }

  /**
   * The code with which a path begins, less whatever a sentence or a mail program left behind it.
   */
  public static Optional<Code> atStartOf(String path) {
    String text = CodeCharacters.leading(path);
    int end = text.length();
    while (end > 0 && (text.charAt(end - 1) == '.' || text.charAt(end - 1) == '/')) {
      end--;
    }
    return parse(text.substring(0, end));
  }

  /** Whether the service or API Gateway needs this path for itself. */
  public boolean isReserved() {
    return RESERVED.contains(text.toLowerCase(Locale.ROOT));
  }

  @Override
  public String toString() {
    return text;
  }
}
