package dev.linklet.core.target;

import dev.linklet.platform.text.PercentEncoding;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a visitor asked for after a link's code, in a form that is safe to add to a target's path.
 *
 * @param encoded empty, or a slash and the rest
 */
public record FurtherPath(String encoded) {
  public static final FurtherPath NONE = new FurtherPath("");

  /** So that it fits a header together with the longest target. */
  private static final int LONGEST = 1400;

  /**
   * A segment of dots, also as a server would read it that decodes again, takes a backslash or a
   * semicolon for a slash, or drops what follows the dots.
   */
  private static final Pattern CLIMB =
      Pattern.compile("(?i)(?:[/\\\\;]|%(?:25)*+(?:2f|5c|3b))(?:\\.|%(?:25)*+2e){1,2}(?![\\w.-])");

  private static final String PLAIN = "/-._~!$&'()*+,;=:@";

  /**
   * Takes decoded text that starts with a slash. Empty if it could lead out of the target's path,
   * or is too long.
   */
  public static Optional<FurtherPath> of(String path) {
    if (path.length() > LONGEST
        || CLIMB.matcher(path).find()
        || path.chars().anyMatch(Character::isISOControl)) {
      return Optional.empty();
    }
    String encoded =
        PercentEncoding.encode(
            path.replaceAll("/+", "/"), c -> Character.isLetterOrDigit(c) || PLAIN.indexOf(c) >= 0);
    return Optional.of(encoded.equals("/") ? NONE : new FurtherPath(encoded))
        .filter(further -> further.encoded.length() <= LONGEST);
  }
}
