package dev.linklet.platform.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HexFormat;
import java.util.function.IntPredicate;

/** Reads and writes the escapes of a URL. */
public final class PercentEncoding {
  private PercentEncoding() {}

  /** Escapes the bytes of all characters but the ASCII ones that may stay. */
  public static String encode(String text, IntPredicate mayStay) {
    var encoded = new StringBuilder();
    for (byte b : text.getBytes(UTF_8)) {
      if (b >= 0 && mayStay.test(b)) {
        encoded.append((char) b);
      } else {
        encoded.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
      }
    }
    return encoded.toString();
  }

  /** A path with a broken escape stays as it is. */
  public static String decodePath(String encoded) {
    try {
      return URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      return encoded;
    }
  }
}
