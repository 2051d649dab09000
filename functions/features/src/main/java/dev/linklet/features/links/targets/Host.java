package dev.linklet.features.links.targets;

import dev.linklet.platform.fault.Refusal;
import java.util.Locale;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/**
 * A URL's host and port as a browser reads them.
 *
 * @param name in lower-case ASCII, with no brackets
 * @param port 80 for either default port, since http commonly forwards to https
 */
record Host(String name, int port) {
  private static final Pattern FORBIDDEN = Pattern.compile("[<>^|]");
  private static final Pattern ENDS_IN_NUMBER =
      Pattern.compile("(?:^|\\.)(?:\\d+|0x[0-9a-f]*)\\.?$");
  private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
  private static final Pattern DOTTED_DECIMAL =
      Pattern.compile("(?:" + OCTET + "\\.){3}" + OCTET + "(?::\\d*)?");
  private static final Pattern PORT =
      Pattern.compile("(?:\\[[\\p{XDigit}:.]+]|[^:\\[\\]]+)(?::\\d*)?");

  /** Reads {@code host} or {@code host:port}. */
  static Host parse(String authority) {
    HttpUrl url =
        PORT.matcher(authority).matches() ? HttpUrl.parse("http://" + authority + "/") : null;
    if (url == null || FORBIDDEN.matcher(url.host()).find()) {
      throw Refusal.invalid("url", "needs a valid host name, and any port must be from 1 to 65535");
    }
    boolean numeric = !authority.startsWith("[") && ENDS_IN_NUMBER.matcher(url.host()).find();
    if (numeric && !DOTTED_DECIMAL.matcher(authority).matches()) {
      throw Refusal.invalid(
          "url", "has a numeric host that is not plain dotted decimal, such as 192.0.2.1");
    }
    return new Host(url.host(), url.port() == 443 ? 80 : url.port());
  }

  /** What follows the two slashes is an app's own affair, so it need not be a valid host. */
  static Host ofApp(String authority) {
    try {
      return parse(authority);
    } catch (Refusal noWebHost) {
      return new Host(authority.split(":", 2)[0].toLowerCase(Locale.ROOT), 80);
    }
  }

  /** For comparing: a trailing dot names the same host. */
  Host withoutTrailingDot() {
    return name.endsWith(".") ? new Host(name.substring(0, name.length() - 1), port) : this;
  }
}
