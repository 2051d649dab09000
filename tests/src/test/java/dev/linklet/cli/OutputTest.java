package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.local.server.RedisServer;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Servers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What commands write to files and terminals. */
class OutputTest extends CliTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "campaign create spring LIST --url {url} --out",
        "import LIST --out",
        "campaign results spring --out",
        "export",
        "qr poster --out"
      })
  void aFileOfLinksIsItsOwnersAloneEvenIfItReplacesOne(String command) throws IOException {
    app.link(URL, "code", "poster", "campaign", "spring");
    Path list = file("url\n" + URL);
    Path earlier =
        Files.setPosixFilePermissions(
            file("earlier"), PosixFilePermissions.fromString("rw-rw-rw-"));
    for (Path out : List.of(folder.resolve("new"), earlier)) {
      Stream<Object> words =
          Stream.of(command.split(" ")).map(word -> word.equals("LIST") ? list : word);
      cli(Stream.concat(words, Stream.of(out)).toArray()).expect(0);
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(out)))
          .isEqualTo("rw-------");
    }
  }

  @Test
  void escapeSequencesAreSpeltOutExceptInFiles() throws IOException {
    String id = "a\u001b[2J\u009b31m";
    app.link(URL, "campaign", "spring", "externalId", id);
    assertThat(cli("campaign", "results", "spring").expect(0).out())
        .contains("a\\u001b[2J\\u009b31m");
    assertThat(cli("export").expect(0).out()).doesNotContain("\u001b", "\u009b");
    Cli json = cli("campaign", "results", "spring", "--json").expect(0);
    assertThat(json.out()).doesNotContain("\u009b");
    assertThat(json.json().get("externalId").asText()).isEqualTo(id);

    cli("campaign", "results", "spring", "--out", folder.resolve("results")).expect(0);
    assertThat(Files.readString(folder.resolve("results"))).contains(id);
  }

  @Test
  void aChangeThatTheCacheMissedSaysHowLongTheOldTargetMayOpen() throws Exception {
    try (RedisServer redis = RedisServer.start(Servers.folder("redis"))) {
      restartWith("REDIS_URL=" + redis.url());
      app.link(URL, "code", "one", "ttl", "1h");
      app.link(URL, "code", "two", "ttl", "2h");
      app.link(URL, "tags", List.of("many"), "ttl", "3h");
    }
    assertThat(cli("delete", "one").expect(0).err())
        .contains("may still open until 2030-06-01T13:00:00Z");
    assertThat(cli("edit", "two", "--disabled").expect(0).err())
        .contains("until 2030-06-01T14:00:00Z");
    assertThat(cli("delete", "--tag", "many", "--yes").expect(0).err())
        .contains("until 2030-06-01T15:00:00Z");
  }

  @Test
  void aQrCodeIsNotWrittenUnderAnotherFormatsName() throws IOException {
    Path pdf = folder.resolve("poster.pdf");
    assertThat(cli("qr", app.link(URL), "--out", pdf).expect(1).err()).contains(".svg or .png");
    assertThat(pdf).doesNotExist();
  }
}
