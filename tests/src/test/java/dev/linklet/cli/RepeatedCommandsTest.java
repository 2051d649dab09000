package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Cli;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A second run never passes off an earlier link as the one that it asked for. */
class RepeatedCommandsTest extends CliTest {
  @Test
  void aCampaignRunAgainWithProtectionFailsUntilItsOpenLinksAreDeleted() throws IOException {
    Path merge = folder.resolve("merge.csv");
    List<Object> open =
        List.of("campaign", "create", "spring", file("Name\nAda"), "--url", URL, "--out", merge);
    Object[] closed =
        Stream.concat(open.stream(), Stream.of("--type", "once", "--password", "X")).toArray();
    cli(open.toArray()).expect(0);

    assertThat(cli(closed).expect(1).err()).contains("type was normal, and is now once", "--yes");
    Object[] confirmed = Stream.concat(Stream.of(closed), Stream.of("--yes")).toArray();
    assertThat(cli(confirmed).expect(1).err()).contains("line 2: type differs", "no limit");
    assertThat(Files.readString(merge)).contains("type differs").doesNotContain(Service.BASE_URL);

    cli("delete", "--campaign", "spring", "--yes").expect(0);
    assertThat(cli(closed).expect(0).out()).contains("Created 1,");
    assertThat(links().get(0).get("hasPassword").asBoolean()).isTrue();
    assertThat(cli(closed).expect(0).out()).contains("1 already there");
  }

  @Test
  void anExternalIdGivesNoLinkThatLeadsElsewhereOrHasEnded() throws IOException {
    cli("shorten", URL + "/jan.pdf", "--external-id", "cust-7", "--ttl", "1h").expect(0);
    Cli other = cli("shorten", URL + "/feb.pdf", "--external-id", "cust-7").expect(1);
    assertThat(other.err()).contains("another target");
    service.clock.advance(Duration.ofHours(2));
    Cli ended = cli("shorten", URL + "/jan.pdf", "--external-id", "cust-7").expect(1);
    assertThat(ended.err()).contains("is expired");
    assertThat(other.out() + ended.out()).isEmpty();
  }

  @Test
  void anImportNeitherAcceptsAnOpenLinkNorRevivesADeletedOne() throws IOException {
    app.link(URL, "code", "open");
    Path sheet = file("url,code,password\n" + URL + ",open,secret\n" + URL + ",,");
    assertThat(cli("import", sheet, "--tag", "new").expect(1).err())
        .contains("line 2: password differs");
    cli("delete", "--tag", "new", "--yes").expect(0);
    assertThat(cli("import", sheet).expect(1).err())
        .contains("line 3: row made a link that has since been deleted");
    assertThat(links()).hasSize(1);
  }
}
