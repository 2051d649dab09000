package dev.linklet.core.target;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.platform.fault.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostListTest {
  @ParameterizedTest
  @CsvSource({
    "Example.COM.:8443,example.com,true",
    "example.com,a.example.com,false",
    "*.example.com,a.b.example.com,true",
    "*.example.com,example.com,false",
    "*.example.com,notexample.com,false",
    "'a.example, b.example',b.example,true",
    "[2001:db8::1],2001:db8:0:0::1,true",
    "'',example.com,false"
  })
  void anEntryMatchesItsHostAndAWildcardItsSubdomains(String list, String host, boolean matches) {
    assertThat(HostList.parse("hosts", list).matches(host)).isEqualTo(matches);
  }

  @ParameterizedTest
  @CsvSource({"https://example.com", "exa*.com", "*", "bücher.example", "[1:2]"})
  void aBadEntryIsRefusedByName(String entry) {
    assertThatThrownBy(() -> HostList.parse("hosts", entry))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("hosts", entry);
  }
}
