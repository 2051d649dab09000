package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Cli;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recipient lists as people save them. */
class RecipientFilesTest extends CliTest {
  @Test
  void anEmptyCellIsAnErrorUnlessItsPlaceholderAllowsIt() throws IOException {
    Path list = file("Phone,Token,Ref\n1,a,\n2,,b\n3,#N/A,c");
    assertThat(create(list, URL + "/{Token}?r={Ref?}").expect(1).err())
        .contains("line 3: Token is empty", "{Token?}", "line 4: Token is #N/A");
    assertThat(stored("url")).containsExactly(URL + "/a?r=");
  }

  @Test
  void idsThatLookTheSameAreOneId() throws IOException {
    Path list = file("Id\n+441\n\u202A+441\u202C\n+442\u200B\u00A0\nZoë\nZoe\u0308");
    assertThat(create(list, URL + "/{Id}", "--id", "Id").expect(1).err())
        .contains("same on line 2 and line 3", "same on line 5 and line 6");
    assertThat(stored("externalId")).containsExactlyInAnyOrder("+441", "+442", "Zoë");
    assertThat(stored("url")).contains(URL + "/%2B442");
    assertThat(Files.readString(merge())).contains("\n+442,https://");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkNamesTheEncodingAndTheMergeFileKeepsMarkAndSeparator(String encoding)
      throws IOException {
    Path list =
        Files.writeString(file(""), "\uFEFFPhone;Name\r\n+441;Zoë\r\n", Charset.forName(encoding));
    create(list, URL + "/{Name}").expect(0);
    assertThat(stored("url")).containsExactly(URL + "/Zo%C3%AB");
    assertThat(Files.readString(merge()))
        .startsWith("\uFEFFPhone;Name;shortUrl;error\r\n+441;Zoë;https://");
  }

  @Test
  void anotherEncodingIsNamedAndNeverGuessed() throws IOException {
    Path list = Files.writeString(file(""), "Name\nZoë", Charset.forName("windows-1252"));
    assertThat(create(list, URL + "/{Name}").expect(1).err()).contains("--encoding");
    create(list, URL + "/{Name}", "--encoding", "windows-1252").expect(0);
    assertThat(Files.readString(merge())).startsWith("\uFEFFName,shortUrl,error\r\nZoë,https://");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"ada@example.com,Ada\nbo@example.com,Bo", "Ada,Mobile,+44123\nBo,,", "Ada\nBo"})
  void aRecipientIsNeverTakenForTheHeader(String text) throws IOException {
    assertThat(create(file(text), URL).expect(1).err()).contains("header", "--header-line");
    assertThat(links()).isEmpty();
  }

  @Test
  void aHeaderIsNeverTakenForARecipient() throws IOException {
    assertThat(create(file("Our list,March\nPhone,Name\n+441,Ada"), URL).expect(0).out())
        .contains("Created 1,");
    create(file("Liste,März\nHandy,Vorname\n+441,Ada"), URL, "--header-line", 2).expect(0);
    assertThat(Files.readAllLines(merge())).hasSize(2).startsWith("Handy,Vorname,shortUrl,error");
  }

  @Test
  void aTotalBelowTheListIsNoRecipient() throws IOException {
    assertThat(
            create(file("Phone,Amount\n+441,10\nTotal,10"), URL, "--id", "Phone").expect(1).err())
        .contains("line 3: The last row is a total");
    assertThat(stored("externalId")).containsExactly("+441");
  }

  @Test
  void anExponentIsRefusedOnlyIfDigitsAreLost() throws IOException {
    assertThat(create(file("Amount\n3.40075E+03\n3.40E+03"), URL + "/{Amount}").expect(1).err())
        .contains("line 3");
    assertThat(stored("externalId")).containsExactly("1");
  }

  @Test
  void guardedCellsAreCountedAndCanBeHadUnchanged() throws IOException {
    Path list = file("Phone,Handle,Token\n+1 555 ext 12,@ada,-k3");
    assertThat(create(list, URL).expect(0).err()).contains("run them: 3.", "--verbatim");
    assertThat(Files.readString(merge())).contains("'+1 555 ext 12,'@ada,'-k3,");
    assertThat(create(list, URL, "--verbatim").expect(0).err()).doesNotContain("apostrophe");
    assertThat(Files.readString(merge())).contains("\n+1 555 ext 12,@ada,-k3,");
  }

  private Cli create(Path list, String url, Object... options) throws IOException {
    return cli(
        Stream.concat(
                Stream.of("campaign", "create", "spring", list, "--url", url, "--out", merge()),
                Stream.of(options))
            .toArray());
  }

  private Path merge() {
    return folder.resolve("merge.csv");
  }

  private List<String> stored(String field) {
    return links().stream().map(link -> link.get(field).asText()).toList();
  }
}
