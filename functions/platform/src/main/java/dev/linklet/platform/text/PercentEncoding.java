package dev.linklet.platform.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;

/** Reads the escapes of a URL's path. */
public final class PercentEncoding {
  private PercentEncoding() {}

  /** A path with a broken escape stays as it is. */
  public static String decodePath(String encoded) {
    try {
      return URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      return encoded;
    }
  }
}
