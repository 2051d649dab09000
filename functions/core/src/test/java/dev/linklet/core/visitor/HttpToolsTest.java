package dev.linklet.core.visitor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HttpToolsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "curl/8.5.0",
        "Wget/1.21.4",
        "node",
        "Java-http-client/21",
        "Python/3.12 aiohttp/3.9",
        "Faraday v2.9.0",
        "got (https://github.com/sindresorhus/got)",
        "Dart/3.4 (dart:io)",
        "Mozilla/5.0 (Windows NT; Windows NT 10.0; en-US) WindowsPowerShell/5.1",
        "Mozilla/5.0 (Linux; Ubuntu 24.04 LTS; en-US) PowerShell/7.4.2"
      })
  void namesItselfAsAToolOrLibrary(String agent) {
    assertThat(HttpTools.matches(agent)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Mozilla/5.0 (X11; Linux x86_64; rv:150.0) Gecko/20100101 Firefox/150.0",
        "Microsoft Office/16.0",
        "Lynx/2.9 libwww-FM/2.14",
        "NodePing",
        "Gotify/2",
        "Phone/2.0 (Java; U; MIDP-2.0)",
        "curl/8.5.0 (AcmeBot)"
      })
  void isSomethingElse(String agent) {
    assertThat(HttpTools.matches(agent)).isFalse();
  }
}
