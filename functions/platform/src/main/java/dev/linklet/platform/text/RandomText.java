package dev.linklet.platform.text;

import java.security.SecureRandom;

/** Text that nobody can guess. */
public final class RandomText {
  public static final String BASE62 =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  /** Unlike {@code Random}, this does not repeat itself in instances restored from one snapshot. */
  private static final SecureRandom RANDOM = new SecureRandom();

  private RandomText() {}

  public static String base62(int length) {
    return over(BASE62, length);
  }

  public static String over(String alphabet, int length) {
    var text = new StringBuilder(length);
    for (int i = 0; i < length; i++) {
      text.append(alphabet.charAt(RANDOM.nextInt(alphabet.length())));
    }
    return text.toString();
  }
}
