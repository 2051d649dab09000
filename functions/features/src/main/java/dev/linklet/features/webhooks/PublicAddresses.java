package dev.linklet.features.webhooks;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tells the addresses of the internet from those of a private network, a machine itself or a
 * cloud's own services.
 */
public final class PublicAddresses {
  /**
   * From IANA's registries of special-purpose addresses. Those of IPv6 wrap IPv4 addresses or are
   * for documentation.
   */
  private static final List<Range> SPECIAL =
      Stream.of(
              "0.0.0.0/8",
              "10.0.0.0/8",
              "100.64.0.0/10",
              "127.0.0.0/8",
              "169.254.0.0/16",
              "172.16.0.0/12",
              "192.0.0.0/24",
              "192.0.2.0/24",
              "192.88.99.0/24",
              "192.168.0.0/16",
              "198.18.0.0/15",
              "198.51.100.0/24",
              "203.0.113.0/24",
              "224.0.0.0/3",
              "2001::/23",
              "2001:db8::/32",
              "2002::/16",
              "3fff::/20")
          .map(Range::parse)
          .toList();

  private static final Range GLOBAL_IPV6 = Range.parse("2000::/3");

  /**
   * The addresses of {@code bytes} bytes that are {@code prefix} once their last {@code free} bits
   * are dropped.
   */
  private record Range(int bytes, int free, BigInteger prefix) {
    static Range parse(String cidr) {
      String[] parts = cidr.split("/", 2);
      byte[] first = literal(parts[0]).getAddress();
      int free = 8 * first.length - Integer.parseInt(parts[1]);
      return new Range(first.length, free, new BigInteger(1, first).shiftRight(free));
    }

    boolean holds(byte[] address) {
      return address.length == bytes && new BigInteger(1, address).shiftRight(free).equals(prefix);
    }
  }

  private PublicAddresses() {}

  public static boolean isPublic(InetAddress address) {
    // Reading the text again turns a mapped IPv4 address into a plain one.
    byte[] bytes = literal(address.getHostAddress().replaceFirst("%.*", "")).getAddress();
    return (bytes.length == 4 || GLOBAL_IPV6.holds(bytes))
        && SPECIAL.stream().noneMatch(range -> range.holds(bytes));
  }

  /** Takes only the text of an address, which is parsed and never looked up. */
  public static InetAddress literal(String address) {
    try {
      return InetAddress.getByName(address);
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException(address, e);
    }
  }
}
