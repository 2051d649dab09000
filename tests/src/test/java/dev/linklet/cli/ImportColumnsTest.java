package dev.linklet.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.text.Resources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportColumnsTest extends CliTest {
  private static final String TWO_DOMAINS = "DOMAINS=a.example.com,b.example.com";

  private Path sample(String name) throws IOException {
    return file(Resources.read("/imports/" + name + ".csv"));
  }

  /** For each link, these fields with spaces between them. */
  private List<String> stored(String... fields) {
    return links().stream()
        .map(link -> Stream.of(fields).map(name -> link.get(name).asText()).collect(joining(" ")))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "shlink=spring 41",
        "dub=docs 7",
        "bitly=3xYz 12,launch 0",
        "bitly-selection=3selA 4,autumn-menu 0",
        "dub-api-null=dubnull 1",
        "yourls-plugin=menu 3",
        "yourls-table=jobs 9",
        "shlink-dotted-segment=v2.0/guide 1,guide 1",
        "shlink-codes=7pQ2x 1,setup.sh 1,docs/start 1,Q+A 1,🎉 1,menü 1,v1.2/notes 1"
      })
  void aSampleKeepsItsCodesAndCountsItsClicksOnce(String name, String expected) throws IOException {
    cli("import", sample(name)).expect(0);
    cli("import", sample(name)).expect(0);
    assertThat(stored("code", "clicks")).containsExactlyInAnyOrder(expected.split(",", -1));
    assertThat(stored("type", "status")).containsOnly("permanent active");
    for (JsonNode link : links()) {
      assertThat(app.visit(link.get("code").asText()).location())
          .isEqualTo(link.get("url").asText());
    }
  }

  @Test
  void clickTotalsNeedAnAdminKey() throws IOException {
    assertThat(cliAs(service.withKey("write").key(), "import", sample("shlink")).expect(0).err())
        .contains("Only an admin key can keep click totals");
    assertThat(stored("code", "clicks")).containsExactly("spring 0");
  }

  @Test
  void listedDomainsEachKeepTheirCodes() throws Exception {
    restartWith(TWO_DOMAINS);
    cli("import", sample("shlink-domains"), "--dry-run").expect(0);
    cli("import", sample("shlink-domains")).expect(0);
    assertThat(stored("shortUrl", "url"))
        .containsExactlyInAnyOrder(
            "https://a.example.com/jobs https://example.com/a-jobs",
            "https://b.example.com/jobs https://example.com/b-jobs");
  }

  @Test
  void twoDomainsThatWouldLandOnOneStopTheImport() throws Exception {
    assertThat(cli("import", sample("shlink-domains")).expect(1).err())
        .contains("a.example.com and of b.example.com", "LINKLET_DOMAINS");
    Path backup =
        file(
            "{\"url\":\"%s\",\"code\":\"a\"}\n{\"url\":\"%s\",\"code\":\"b\",\"domain\":\"b.example.com\"}"
                .formatted(URL, URL));
    assertThat(cli("import", backup).expect(1).err())
        .contains("s.example.com and of b.example.com");
    assertThat(links()).isEmpty();
    cli("import", backup, "--domain", "s.example.com").expect(0);

    restartWith("DOMAINS=b.example.com");
    assertThat(cli("import", sample("shlink-domains")).expect(0).err())
        .contains("a.example.com is not in LINKLET_DOMAINS");
    assertThat(stored("domain", "url"))
        .containsExactlyInAnyOrder(
            "null https://example.com/a-jobs", "b.example.com https://example.com/b-jobs");
  }

  @Test
  void unknownColumnsInAnyLanguageStopTheImport() throws IOException {
    Path sheet =
        file(
            "URL;Code;Passwort;Gültig bis;Gesperrt;Leer\n%s;a;geheim\n%s;b;;31.01.2031;ja"
                .formatted(URL, URL));
    assertThat(cli("import", sheet).expect(1).err())
        .contains("\"Passwort\" (line 2), \"Gültig bis\" (line 3), \"Gesperrt\" (line 3).")
        .contains("--column", "--ignore ", "--ignore-unknown");
    assertThat(links()).isEmpty();

    assertThat(
            cli("import", sheet, "--column", "password=Passwort", "--ignore-unknown")
                .expect(0)
                .err())
        .contains("not imported: Gültig bis, Gesperrt, Leer.");
    assertThat(stored("code", "hasPassword")).containsExactlyInAnyOrder("a true", "b false");
  }

  @Test
  void aSheetMayHaveAsManyColumnsAsExcelAndNoMore() throws IOException {
    cli("import", file("url" + ",c".repeat(16_383) + "\n" + URL), "--out", folder.resolve("merge"))
        .expect(0);
    assertThat(cli("import", file("url" + ",c".repeat(16_384) + "\n" + URL)).expect(1).err())
        .contains("limit of 16,384 columns");
  }

  @Test
  void kuttsBansExpiriesAndPasswordsStayClosed() throws IOException {
    assertThat(cli("import", sample("kutt-table")).expect(1).err())
        .contains("line 4: password is only a hash");
    assertThat(stored("code", "status", "expiresAt", "clicks"))
        .containsExactlyInAnyOrder(
            "kuttplain active null 3",
            "kuttban disabled null 0",
            "kuttexp active 2037-01-31T10:00:00Z 0");
  }

  @Test
  void aListWithoutAHeaderMayGiveCodesAndTitles() throws Exception {
    restartWith("CODE_PREFIX=generated");
    cli("import", sample("yourls-bulk-mixed")).expect(0);
    assertThat(stored("code", "url", "title"))
        .map(link -> link.replaceFirst("generated\\w+", "generated"))
        .containsExactlyInAnyOrder(
            "yfive https://example.com/y-five null",
            "generated https://example.com/y-six null",
            "yseven https://example.com/y-seven Seven");
  }

  @Test
  void anUnknownColumnStopsTheImportUntilItIsNamedOrIgnored() throws IOException {
    Path sheet = file("Goes to,Back-half,Secret,Click limit\n" + URL + ",a,,\n" + URL + ",b,x,3");
    assertThat(cli("import", sheet, "--column", "url=Goes to").expect(1).err())
        .contains("\"Back-half\"", "\"Secret\"", "\"Click limit\"");
    assertThat(links()).isEmpty();
    cli(
            "import",
            sheet,
            "--column",
            "url=Goes to",
            "--column",
            "code=back-half",
            "--column",
            "maxVisits=Click limit",
            "--ignore",
            "Secret")
        .expect(0);
    assertThat(stored("code", "maxVisits")).containsExactlyInAnyOrder("a null", "b 3");
  }

  @ParameterizedTest
  @CsvSource({
    "--column,cod=url,cod is not a field",
    "--column,code=Alias,no column \"Alias\"",
    "--ignore,Alias,no column \"Alias\"",
    "--domain,c.example.com,LINKLET_DOMAINS",
    "--campaign,Spring Sale,campaign must"
  })
  void aBadFlagIsRefusedOnce(String flag, String value, String cause) throws IOException {
    assertThat(cli("import", file("url\n" + URL), flag, value).expect(1).err())
        .contains(cause)
        .doesNotContain("line 2");
    assertThat(links()).isEmpty();
  }

  @Test
  void flagsApplyToEveryRow() throws Exception {
    restartWith(TWO_DOMAINS);
    Path sheet = file("url,tags,domain\n" + URL + ",own,a.example.com\n" + URL + ",,");
    for (int run = 0; run < 2; run++) {
      cli("import", sheet, "--tag", "moved", "--campaign", "spring", "--domain", "b.example.com")
          .expect(0);
    }
    assertThat(stored("domain", "campaign")).containsOnly("b.example.com spring");
    assertThat(links())
        .map(link -> link.get("tags").toString())
        .containsExactlyInAnyOrder("[\"own\",\"moved\"]", "[\"moved\"]");
  }

  @Test
  void anIdOnAFurtherDomainIsFoundHoweverItsTargetIsSpelt() throws Exception {
    restartWith(TWO_DOMAINS);
    Path sheet = file("url,externalId,domain\n" + URL + "é,1,a.example.com");
    cli("import", sheet).expect(0);
    assertThat(cli("import", sheet).expect(0).out()).contains("1 already there");
  }

  /** The key is the one that the first release sent for this row. */
  @Test
  void newlyReadColumnsAndFlagsLeaveARowsKeyAsItWas() throws IOException {
    app.link(
        "https://example.com/a", "maxVisits", 5, "idempotencyKey", "import-f8b3e19f0172579e-1");
    Path sheet =
        file(
            """
            Tags,Hits,Max visits,Title,URL,Domain,Disabled,Ends,Confirm,Created
            a|b,2,5,Menu,https://example.com/a,old.example,no,2037-01-31,yes,2026-01-31
            """);
    assertThat(cli("import", sheet, "--column", "expiresAt=Ends", "--tag", "moved").expect(0).out())
        .contains("Imported 0, 1 already there");
  }

  @Test
  void aRowThatTheFirstReleaseImportedWithoutItsExternalIdGetsNoSecondLink() throws IOException {
    Path sheet = file("URL,externalId,Campaign\nhttps://example.com/a,order-42,spring\n");
    app.link("https://example.com/a", "idempotencyKey", "import-819aedf4666b335c-1");
    assertThat(cli("import", sheet).expect(0).out()).contains("Imported 0, 1 already there");
    assertThat(cli("import", sheet, "--campaign", "summer").expect(0).out()).contains("Imported 1");
  }
}
