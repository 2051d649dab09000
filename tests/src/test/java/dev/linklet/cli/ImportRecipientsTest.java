package dev.linklet.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImportRecipientsTest extends CliTest {
  @Test
  void theMergeFileHasNoDeadLinks() throws IOException {
    Path sheet = file("Phone,url,ttl\n+447700900001," + URL + ",1h\n+447700900002," + URL + ",1d");
    Path merge = folder.resolve("merge.csv");
    cli("import", sheet, "--out", merge).expect(0);
    List<String> first = Files.readAllLines(merge);
    service.clock.advance(Duration.ofHours(2));

    assertThat(cli("import", sheet, "--out", merge).expect(1).err())
        .contains("line 2", "is expired");
    List<String> second = Files.readAllLines(merge);
    assertThat(second.get(1)).startsWith("+447700900001," + URL + ",1h,,").contains("is expired");
    assertThat(second.get(2)).isEqualTo(first.get(2));
    assertThat(cli("import", sheet).expect(0).out()).contains("2 already there");
  }

  @Test
  void aSecondPassOverAMergeFileGivesTheSameFile() throws IOException {
    Path first = folder.resolve("first.csv");
    Path second = folder.resolve("second.csv");
    cli("import", file("Note,url,codeLength\n=A," + URL + ",9"), "--out", first).expect(0);
    cli("import", first, "--out", second).expect(0);
    assertThat(second).hasSameTextualContentAs(first);
    assertThat(links())
        .singleElement()
        .extracting(link -> link.get("code").asText().length())
        .isEqualTo(9);
  }

  @Test
  void aFailedImportKeepsTheEarlierMergeFile() throws IOException {
    Path merge = file("earlier");
    assertThat(
            cliAs(service.withKey("read").key(), "import", file(URL), "--out", merge)
                .expect(1)
                .err())
        .contains("stopped at line 1");
    assertThat(merge).hasContent("earlier");
    assertThat(folder).isDirectoryNotContaining("glob:**.partial");
  }

  @Test
  void campaignsAreImportedBesideExternalIds() throws IOException {
    Path sheet =
        file(
            """
            url,Campaign,External ID,code
            https://a.example/,spring,7,
            https://b.example/,summer,7,
            https://c.example/,spring,7,
            https://a.example/,spring,7,mine
            """);
    assertThat(cli("import", sheet).expect(1).err())
        .containsSubsequence("line 4", "another target", "line 5", "another code");
    assertThat(links())
        .extracting(
            link ->
                link.get("campaign").asText()
                    + link.get("externalId").asText()
                    + link.get("url").asText())
        .containsExactlyInAnyOrder("spring7https://a.example/", "summer7https://b.example/");
  }

  @Test
  void aCampaignColumnByItselfIsOnlyALabel() throws IOException {
    Path sheet = file("url,campaign\n" + URL + ",Spring Sale!\n" + URL + ",summer");
    assertThat(cli("import", sheet).expect(0).err()).contains("not imported: campaign");
    assertThat(links()).hasSize(2).allMatch(link -> link.get("campaign").isNull());
  }

  @Test
  void theEarlierRowGetsACodeThatTwoBatchesWant() throws IOException {
    Path sheet =
        file(
            IntStream.range(0, 101)
                .mapToObj(n -> URL + n + ",code" + Math.min(n, 99))
                .collect(joining("\n", "url,code\n", "")));
    assertThat(cli("import", sheet).expect(1).err()).contains("line 102: code code99 is taken");
    assertThat(app.visit("code99").location()).isEqualTo(URL + 99);
  }
}
