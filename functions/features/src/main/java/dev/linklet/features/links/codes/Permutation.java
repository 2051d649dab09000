package dev.linklet.features.links.codes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * A keyed one-to-one shuffle of the numbers below {@code size}.
 *
 * <p>A Feistel network permutes the numbers of a given bit width. A result that is too large goes
 * through it again, and must come back into range, since its cycle holds the number it started
 * from.
 */
final class Permutation {
  private static final String MAC = "HmacSHA256";
  private static final int ROUNDS = 8;

  private final BigInteger size;
  private final int halfBits;
  private final Mac mac;

  /** {@code size} may be up to 2^126. */
  Permutation(BigInteger size, String key) {
    this.size = size;
    this.halfBits = Math.max(1, (size.subtract(BigInteger.ONE).bitLength() + 1) / 2);
    try {
      this.mac = Mac.getInstance(MAC);
      mac.init(new SecretKeySpec(key.getBytes(UTF_8), MAC));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  synchronized BigInteger apply(BigInteger number) {
    BigInteger shuffled = number;
    do {
      shuffled = feistel(shuffled);
    } while (shuffled.compareTo(size) >= 0);
    return shuffled;
  }

  private BigInteger feistel(BigInteger number) {
    long mask = (1L << halfBits) - 1;
    long left = number.shiftRight(halfBits).longValue();
    long right = number.longValue() & mask;
    for (int round = 0; round < ROUNDS; round++) {
      byte[] noise = mac.doFinal(ByteBuffer.allocate(12).putInt(round).putLong(right).array());
      long mixed = left ^ (ByteBuffer.wrap(noise).getLong() & mask);
      left = right;
      right = mixed;
    }
    return BigInteger.valueOf(left).shiftLeft(halfBits).or(BigInteger.valueOf(right));
  }
}
