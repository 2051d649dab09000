package dev.linklet.core.option;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.RandomText;
import java.security.GeneralSecurityException;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** A password as stored and exported: {@code pbkdf2-sha256$ITERATIONS$SALT$HASH}. */
public record PasswordHash(String text) {
  public static final int LONGEST_PASSWORD = 256;

  private static final int ITERATIONS = 600_000;

  /** A decomposed letter can take three characters. */
  private static final int LONGEST_GUESS = 4 * LONGEST_PASSWORD;

  /**
   * The length of the salt tells a hash of a trimmed and composed password from those of earlier
   * releases.
   */
  private static final int TRIMMED_SALT = 24;

  /** Six digits of iterations at most, so that an imported hash cannot stall a visit. */
  private static final Pattern SHAPE =
      Pattern.compile("pbkdf2-sha256\\$[1-9]\\d{0,5}\\$[A-Za-z0-9]{16,64}\\$[0-9a-f]{64}");

  public PasswordHash {
    if (!SHAPE.matcher(text).matches()) {
      throw Refusal.invalid("passwordHash", "must be a hash from a Linklet export");
    }
  }

  /**
   * Space around a password and line breaks are no part of it: a browser's field cannot hold a line
   * break.
   */
  public static PasswordHash of(String password) {
    if (password.length() > LONGEST_PASSWORD || Labels.isBlank(password)) {
      throw Refusal.invalid(
          "password", "must be 1 to " + LONGEST_PASSWORD + " characters long, and not blank");
    }
    return new PasswordHash(
        derive(Labels.composed(trimmed(password)), ITERATIONS, RandomText.base62(TRIMMED_SALT)));
  }

  /**
   * Keyboards spell an accented letter in two ways. A hash with a shorter salt may be of either
   * spelling or of a mix, and of a password with space or a line break after it.
   */
  public boolean matches(String guess) {
    if (guess.length() > LONGEST_GUESS) {
      return false;
    }
    String[] parts = text.split("\\$", -1);
    String plain = Labels.composed(trimmed(guess));
    Stream<String> spellings =
        parts[2].length() == TRIMMED_SALT
            ? Stream.of(plain)
            : Stream.of(
                plain,
                Labels.composed(guess),
                Normalizer.normalize(plain, Normalizer.Form.NFD),
                guess,
                plain + "\n",
                plain + "\r\n");
    return spellings
        .distinct()
        .anyMatch(
            spelling -> Digests.same(text, derive(spelling, Integer.parseInt(parts[1]), parts[2])));
  }

  private static String trimmed(String password) {
    return password.replaceAll("(?U)^\\s+|\\s+$|[\\r\\n]", "");
  }

  private static String derive(String password, int iterations, String salt) {
    var spec = new PBEKeySpec(password.toCharArray(), salt.getBytes(UTF_8), iterations, 256);
    byte[] hash = Deadline.paused(() -> pbkdf2(spec));
    return "pbkdf2-sha256$" + iterations + "$" + salt + "$" + HexFormat.of().formatHex(hash);
  }

  private static byte[] pbkdf2(PBEKeySpec spec) {
    try {
      return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(spec).getEncoded();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
