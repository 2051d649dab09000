package dev.linklet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Cli;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;

@ResourceLock("System.in")
class ImportFromInputTest extends CliTest {
  @Test
  void standardInputGivesWhatTheFileGives() throws IOException {
    String sheet = "\uFEFFurl;title\r\n" + URL + ";Größe\r\n";
    Path merge = file("earlier");
    piped(sheet.getBytes(UTF_8), "import", "-", "--out", merge).expect(0);
    assertThat(links().get(0).get("title").asText()).isEqualTo("Größe");
    assertThat(merge).content(UTF_8).contains(links().get(0).get("shortUrl").asText());
    assertThat(cli("import", file(sheet)).expect(0).out()).contains("1 already there");
  }

  @Test
  void messagesNameStandardInput() throws IOException {
    assertThat(piped(new byte[0], "import", "-").expect(1).err())
        .contains("linklet: standard input has no links");
    assertThat(piped(new byte[] {'a', (byte) 0xF6, 'b'}, "import", "-").expect(1).err())
        .contains("linklet: standard input is not UTF-8");
  }

  @Test
  void thereIsExactlyOneSource() throws IOException {
    assertThat(cli("import").expect(2).err()).startsWith("Give either FILE or --from-shlink");
    try (var shlink = new MockShlink()) {
      cli("import", file(URL), "--from-shlink", shlink.address()).expect(2);
    }
  }

  private Cli piped(byte[] input, Object... arguments) throws IOException {
    InputStream before = System.in;
    System.setIn(new ByteArrayInputStream(input));
    try {
      return cli(arguments);
    } finally {
      System.setIn(before);
    }
  }
}
