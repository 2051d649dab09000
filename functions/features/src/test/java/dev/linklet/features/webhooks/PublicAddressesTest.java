package dev.linklet.features.webhooks;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.Inet6Address;
import java.net.UnknownHostException;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PublicAddressesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.0.0.0",
        "10.1.2.3",
        "100.127.255.255",
        "127.0.0.1",
        "169.254.1.1",
        "172.31.0.1",
        "192.168.0.1",
        "198.19.0.1",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "::10.0.0.1",
        "fd00::1",
        "fe80::1",
        "ff02::1",
        "64:ff9b::a00:1",
        "2002:a00:1::",
        "2001:0:1::",
        "2001:db8::1"
      })
  void isNotPublic(String address) {
    assertThat(PublicAddresses.isPublic(PublicAddresses.literal(address))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "9.255.255.255",
        "11.0.0.0",
        "100.128.0.0",
        "172.32.0.0",
        "223.255.255.255",
        "2001:200::1",
        "2a00::1"
      })
  void isPublic(String address) {
    assertThat(PublicAddresses.isPublic(PublicAddresses.literal(address))).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"7f000001,false", "0a000001,false", "0b000001,true"})
  void aMappedAddressIsJudgedAsItsIpv4One(String hex, boolean expected)
      throws UnknownHostException {
    assertThat(
            PublicAddresses.isPublic(
                Inet6Address.getByAddress(
                    null, HexFormat.of().parseHex("00000000000000000000ffff" + hex), -1)))
        .isEqualTo(expected);
  }
}
