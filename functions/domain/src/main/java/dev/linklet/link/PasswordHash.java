package dev.linklet.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.fault.Deadline;
import dev.linklet.fault.Refusal;
import dev.linklet.text.Digests;
import dev.linklet.text.RandomText;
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

  /** Six digits of iterations at most, so that an imported hash cannot stall a visit. */
  private static final Pattern SHAPE =
      Pattern.compile("pbkdf2-sha256\\$[1-9]\\d{0,5}\\$[A-Za-z0-9]{16,64}\\$[0-9a-f]{64}");

  public PasswordHash {
    if (!SHAPE.matcher(text).matches()) {
      throw Refusal.invalid("passwordHash", "must be a hash from a Linklet export");
    }
  }

  public static PasswordHash of(String password) {
    if (password.isEmpty() || password.length() > LONGEST_PASSWORD) {
      throw Refusal.invalid("password", "must be 1 to " + LONGEST_PASSWORD + " characters long");
    }
    return new PasswordHash(
        derive(
            Normalizer.normalize(password, Normalizer.Form.NFC),
            ITERATIONS,
            RandomText.base62(22)));
  }

  /**
   * Keyboards spell an accented letter in two ways, and a hash from a backup may be of either or of
   * a mix.
   */
  public boolean matches(String guess) {
    String[] parts = text.split("\\$", -1);
    return Stream.of(
            Normalizer.normalize(guess, Normalizer.Form.NFC),
            Normalizer.normalize(guess, Normalizer.Form.NFD),
            guess)
        .distinct()
        .anyMatch(
            spelling -> Digests.same(text, derive(spelling, Integer.parseInt(parts[1]), parts[2])));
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
