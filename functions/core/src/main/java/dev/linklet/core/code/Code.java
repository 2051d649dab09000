package dev.linklet.core.code;

import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The case-sensitive path of a short link, in Unicode's composed form. */
public record Code(String text) {
  /** In Unicode characters. */
  public static final int MAX_LENGTH = 200;

  private static final int LONGEST_PLAIN = 64;
  private static final Set<String> RESERVED =
      Set.of("api", "console", "s", "short", "rest", "ping", "sping", "robots.txt", "favicon.ico");

  /**
   * Carriers turn {@code _} and {@code ~} into quotes, spaces and signs, but not into brackets,
   * commas or CJK punctuation.
   */
  private static final Pattern DAMAGE =
      Pattern.compile(
          "[^\\p{L}\\p{N}\"<>()\\[\\]{}&,;\\u3000-\\u303F\\uFF00-\\uFF65]++[\\p{L}\\p{N}]");

  public Code {
    text = composed(text);
    Optional<String> flaw = flaw(text);
    if (flaw.isPresent()) {
      throw Refusal.invalid("code", flaw.get());
    }
  }

  /** Empty for text that no link can have as its code. */
  public static Optional<Code> parse(String text) {
    return flaw(composed(text)).isEmpty() ? Optional.of(new Code(text)) : Optional.empty();
  }

  /**
   * The code with which a path begins, less whatever a sentence or a mail program left behind it.
   * Empty if the code seems to go on after a damaged character, since its start may be another
   * link's.
   */
  public static Optional<Code> atStartOf(String path) {
    if (isPlain(path)) {
      return Optional.of(new Code(path));
    }
    String whole = composed(path);
    String text = CodeCharacters.leading(whole);
    if (DAMAGE.matcher(whole).region(text.length(), whole.length()).lookingAt()) {
      return Optional.empty();
    }
    int end = text.length();
    while (end > 0 && (text.charAt(end - 1) == '.' || text.charAt(end - 1) == '/')) {
      end--;
    }
    return parse(text.substring(0, end));
  }

  /** Reads what {@link #inApiPath} gave. */
  public static Optional<Code> ofApiPath(String segment) {
    return parse(segment.replace(':', '/'));
  }

  /** Whether the service, API Gateway or browsers need this path for themselves. */
  public boolean isReserved() {
    int slash = text.indexOf('/');
    return RESERVED.contains(
        (slash < 0 ? text : text.substring(0, slash)).toLowerCase(Locale.ROOT));
  }

  public String inUrl() {
    return Target.encode(text);
  }

  /**
   * As one encoded segment. API Gateway would decode an escaped slash, so a colon stands for it.
   */
  public String inApiPath() {
    return inUrl().replace('/', ':');
  }

  /** Nearly all codes are short and in ASCII, and are spared the slower checks. */
  private static boolean isPlain(String text) {
    return Values.isAscii(text, LONGEST_PLAIN, "-_");
  }

  private static String composed(String text) {
    // Text that is far too long is refused anyway, and composing it could take very long.
    return isPlain(text) || text.length() > 10 * MAX_LENGTH
        ? text
        : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  private static Optional<String> flaw(String text) {
    if (isPlain(text)) {
      return Optional.empty();
    }
    if (text.isEmpty() || text.codePointCount(0, text.length()) > MAX_LENGTH) {
      return Optional.of("must be 1 to " + MAX_LENGTH + " characters long");
    }
    int fitting = CodeCharacters.leading(text).length();
    if (fitting < text.length()) {
      return Optional.of(
          "can have letters, digits, emoji and - _ . ~ + /, but not U+%04X"
              .formatted(text.codePointAt(fitting)));
    }
    if (text.startsWith(".")
        || text.endsWith(".")
        || Stream.of(text.split("/", -1)).anyMatch(segment -> segment.matches("\\.*"))) {
      return Optional.of(
          "cannot begin or end with . or /, or have nothing or only dots between two slashes");
    }
    return Optional.empty();
  }

  @Override
  public String toString() {
    return text;
  }
}
