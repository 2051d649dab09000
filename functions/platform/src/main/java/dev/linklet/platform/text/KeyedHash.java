package dev.linklet.platform.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** A hash that only a holder of the service's signing secret can make, or test a guess against. */
public final class KeyedHash {
  private static final String ALGORITHM = "HmacSHA256";

  private final Mac mac;

  /** Each use has a key of its own. */
  public KeyedHash(String signingSecret, String use) {
    try {
      mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(Digests.digest("SHA-256", use + "\n" + signingSecret), ALGORITHM));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  public synchronized long of(String text) {
    return ByteBuffer.wrap(mac.doFinal(text.getBytes(UTF_8))).getLong();
  }
}
