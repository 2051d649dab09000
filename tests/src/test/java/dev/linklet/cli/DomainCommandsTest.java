package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Service;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DomainCommandsTest extends CliTest {
  private static final String OTHER = "go.example.org";
  private static final String CODE = "v2.0/größe+";

  @BeforeEach
  void makeOneCodeOnTwoDomains() throws Exception {
    restartWith("DOMAINS=" + OTHER);
    app.link(URL, "code", CODE);
    cli("shorten", URL + 2, "--code", CODE, "--domain", OTHER).expect(0);
  }

  @Test
  void aShortUrlNamesItsDomainAndCode() throws IOException {
    for (String start :
        List.of("https://go.example.org/", "GO.example.org/", "http://go.example.org:80/s/")) {
      assertThat(target(start + "v2.0/gr%C3%B6%C3%9Fe+/?from=mail")).isEqualTo(URL + 2);
    }
    assertThat(target(CODE, "--domain", OTHER)).isEqualTo(URL + 2);
    assertThat(target(CODE)).isEqualTo(URL);
    assertThat(target(Service.BASE_URL + "/" + CODE)).isEqualTo(URL);
  }

  @Test
  void aDomainInDoubtIsRefusedAndNothingIsDeleted() throws IOException {
    assertThat(cli("delete", "https://og.example.org/" + CODE).expect(1).err())
        .contains("og.example.org is not one");
    assertThat(cli("delete", Service.BASE_URL + "/" + CODE, "--domain", OTHER).expect(1).err())
        .contains("but the URL is on s.example.com");
    assertThat(cli("delete", CODE, "--domain", "").expect(1).err()).contains("is empty");
    assertThat(links()).hasSize(2);
  }

  @Test
  void aBaseUrlsPathAndAnEarlierAddressAreNotPartOfTheCode() throws Exception {
    restartWith("BASE_URL=https://s.example.com/go");
    app.link(URL, "code", "sale");
    assertThat(target("https://s.example.com/go/sale")).isEqualTo(URL);
    assertThat(target("https://earlier.example.com/sale")).isEqualTo(URL);
  }

  @Test
  void eachCommandActsOnTheNamedDomainOnly() throws IOException {
    app.visit(CODE, "host", OTHER).expect(302);
    service.countClicks();
    assertThat(cli("stats", CODE, "--domain", OTHER, "--tz", "UTC").out()).startsWith("1 clicks");
    assertThat(cli("qr", CODE, "--domain", OTHER).expect(0).out())
        .isNotEqualTo(cli("qr", CODE).expect(0).out());

    cli("edit", CODE, "--domain", OTHER, "--disabled").expect(0);
    app.visit(CODE, "host", OTHER).expect(410);
    assertThat(cli("export", "--status", "disabled").out().strip()).contains(OTHER + ",true,");
    cli("edit", "https://" + OTHER + "/" + CODE, "--no-disabled", "--add-tag", "on").expect(0);
    app.visit(CODE, "host", OTHER).expect(302);
    assertThat(app.listed("tag=on")).hasSize(1);

    cli("delete", CODE, "--domain", OTHER).expect(0);
    assertThat(links()).extracting(link -> link.get("url").asText()).containsExactly(URL);
  }

  @Test
  void domainsAreListedAndFilter() throws IOException {
    assertThat(cli("domains").expect(0).out().lines())
        .containsExactly("DOMAIN          IS DEFAULT", "s.example.com   true", OTHER + "  false");
    assertThat(cli("list", "--domain", OTHER).out()).contains("DOMAIN", OTHER).hasLineCount(2);

    cli("delete", "--domain", "s.example.com", "--yes").expect(0);
    assertThat(links()).extracting(link -> link.get("url").asText()).containsExactly(URL + 2);
  }

  @Test
  void aLongUrlIsWholeInAPipe() throws IOException {
    String url = URL + "/long".repeat(100);
    app.link(url);
    assertThat(cli("list").out()).contains(url);
  }

  private String target(String... link) throws IOException {
    return cli(Stream.concat(Stream.of("get", "--json"), Stream.of(link)).toArray())
        .expect(0)
        .json()
        .get("url")
        .asText();
  }
}
