package dev.linklet.core.code;

import dev.linklet.platform.fault.Refusal;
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
  /** Where the body of a link that is neither secret nor personal comes from. */
  public enum Strategy {
    COUNTER,
    RANDOM,
    HASH
  }

  /** Longer bodies are random whatever the strategy, since they are too many to collide. */
  public static final int LONGEST_COUNTED = 16;

  /** Refuses a body's length that a caller may not ask for. */
  public void checkLength(int asked, boolean secret) {
    int least = secret ? secretLength : 1;
    int most = Code.MAX_LENGTH - prefix.length() - suffix.length();
    if (asked < least || asked > most) {
      throw Refusal.invalid(
          "codeLength",
          "must be from "
              + least
              + " to "
              + most
              + (secret ? " for a link with a limit or a password" : ""));
    }
  }

  /** The same format for bodies of another length, secret or not. */
  public CodeFormat withLength(int asked) {
    return new CodeFormat(
        asked > LONGEST_COUNTED ? Strategy.RANDOM : strategy,
        alphabet,
        asked,
        asked,
        prefix,
        suffix,
        maxRetries);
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
