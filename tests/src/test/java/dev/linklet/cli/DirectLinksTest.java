package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.text.Resources;
import dev.linklet.rig.Instance;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DirectLinksTest extends CliTest {
  @Test
  void aFlagTurnsTheButtonOffAndOn() throws IOException {
    cli("shorten", URL, "--code", "file", "--max-visits", 5, "--direct").expect(0);
    app.visit("file", "user-agent", Instance.BROWSER).expect(302);
    cli("edit", "file", "--no-direct").expect(0);
    app.visit("file", "user-agent", Instance.BROWSER).expect(200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"links.csv", "links.jsonl"})
  void anExportKeepsWhatEachLinkSays(String name) throws Exception {
    app.link(URL, "code", "direct", "type", "once", "direct", true);
    app.link(URL, "code", "button", "type", "once", "direct", false);
    cli("export", folder.resolve(name)).expect(0);
    restartWith();
    cli("import", folder.resolve(name)).expect(0);
    assertThat(directCodes()).containsExactly("direct");
    assertThat(links()).hasSize(2);
  }

  @Test
  void otherShortenersLinksAreDirectAndASpreadsheetsAreNot() throws IOException {
    for (String sample :
        List.of("shlink", "dub", "bitly-selection", "yourls-table", "yourls-plugin")) {
      cli("import", file(Resources.read("/imports/" + sample + ".csv"))).expect(0);
    }
    cli("import", file("url,code,type\n" + URL + ",own,once")).expect(0);
    assertThat(directCodes())
        .containsExactlyInAnyOrder("spring", "docs", "3selA", "autumn-menu", "jobs", "menu");
  }

  private List<String> directCodes() {
    return links().stream()
        .filter(link -> link.get("direct").asBoolean())
        .map(link -> link.get("code").asText())
        .toList();
  }
}
