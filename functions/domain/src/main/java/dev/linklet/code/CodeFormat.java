package dev.linklet.code;

import java.math.BigInteger;

/** How codes are generated: prefix, a body over the alphabet, suffix. */
public record CodeFormat(
    Strategy strategy,
    String alphabet,
    int length,
    int secretLength,
    String prefix,
    String suffix,
    int maxRetries) {
  /** Where the body of a link that is no secret comes from. */
  public enum Strategy {
    COUNTER,
    RANDOM,
    HASH
  }

  /** How many bodies there are; 62^11 already exceeds a {@code long}. */
  public BigInteger space() {
    return BigInteger.valueOf(alphabet.length()).pow(length);
  }

  /** Spells {@code number} modulo the space. */
  public String body(BigInteger number) {
    BigInteger base = BigInteger.valueOf(alphabet.length());
    var body = new StringBuilder();
    for (BigInteger rest = number; body.length() < length; rest = rest.divide(base)) {
      body.append(alphabet.charAt(rest.mod(base).intValue()));
    }
    return body.reverse().toString();
  }

  public Code code(String body) {
    return new Code(prefix + body + suffix);
  }
}
