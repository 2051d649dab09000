package dev.linklet.platform.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/**
 * Hides text from all who lack the service's signing secret, and shows when it was forged. The same
 * text always gives the same result, so sealing needs no randomness.
 */
public final class Seal {
  /** In bytes. The JDK fails in an unchecked way on less. */
  private static final int SHORTEST = 16;

  /** Making a cipher takes longer than sealing with it, and one cannot be shared by threads. */
  private static final ThreadLocal<Cipher> CIPHERS = ThreadLocal.withInitial(Seal::newCipher);

  private final SecretKeySpec key;

  /** Each use has a key of its own, so what was sealed for one does not open in another. */
  public Seal(String signingSecret, String use) {
    this.key = new SecretKeySpec(Digests.digest("SHA-256", use + "\n" + signingSecret), "AES");
  }

  /** Gives letters, digits, hyphens and underscores. The text must not be empty. */
  public String close(String text) {
    try {
      return Base64.getUrlEncoder()
          .withoutPadding()
          .encodeToString(run(Cipher.ENCRYPT_MODE, text.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Empty unless {@link #close} gave this, with the same secret and use. */
  public Optional<String> open(String sealed) {
    try {
      byte[] bytes = Base64.getUrlDecoder().decode(sealed);
      return bytes.length < SHORTEST
          ? Optional.empty()
          : Optional.of(new String(run(Cipher.DECRYPT_MODE, bytes), UTF_8));
    } catch (GeneralSecurityException | IllegalArgumentException forged) {
      return Optional.empty();
    }
  }

  private byte[] run(int mode, byte[] input) throws GeneralSecurityException {
    Cipher cipher = CIPHERS.get();
    cipher.init(mode, key);
    return cipher.doFinal(input);
  }

  private static Cipher newCipher() {
    try {
      return Cipher.getInstance("AES/KWP/NoPadding");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
