package dev.linklet.cli.imports.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.imports.layout.ColumnFlags;
import dev.linklet.cli.sheet.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ColumnsTest {
  private static final String TARGET = "https://example.com/a";

  @TempDir Path folder;

  /** {@code @@} stands for a target. */
  private LinkFile open(String... lines) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("links.csv"), String.join("\n", lines).replace("@@", TARGET));
    return LinkFile.open(new TextFile(file, UTF_8), new ColumnFlags().toChoices());
  }

  private static List<ObjectNode> links(LinkFile file) throws IOException {
    var links = new ArrayList<ObjectNode>();
    file.forEach(row -> links.addAll(row.links()));
    return links;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "short_url,long_url,hits,expiry_time # a,@@,2,0 # code=a type=permanent clicks=2",
        "short_url,long_url,hits,expiry_time # a,@@,2,2000000000 # expiresAt=2033-05-18T03:33:20Z",
        "short_url,long_url,secret_key,is_disabled # a,@@,,1 # code=a disabled=true",
        "slashtag,destination,shortUrl,forwardParameters # a,@@,go.example/a,true # code=a"
            + " domain=go.example forwardQuery=true",
        "originalURL,path,shortURL,secureShortURL,clicksLimit,clicks #"
            + " @@,a,http://go.example/a,https://go.example/a,5,9 # code=a maxVisits=5 visits=5",
        "id,link,long_url # go.example/a,https://go.example/a,@@ # code=a",
        "domain,key,url,archived,password,title # go.example,a,@@,true,null,null # code=a password="
            + " title= disabled=",
        "address,target,banned,password # a,@@,false,false # code=a password=",
        "Bitlink,Long URL,Status # go.example/a,@@,Deactivated # disabled=true",
        "url,enabled # @@,no # disabled=true",
        "url,code # @@,go.example/a # code=a domain=go.example",
        "url,code # @@,v2.0/guide # code=v2.0/guide",
        "url,code,domain # @@,node.js/docs,DEFAULT # code=node.js/docs domain=null",
        "url,short url # @@,https://go.example/men%C3%BC+1 # code=menü+1",
        "url,title,expires # @@,null,NULL # title=null type=permanent",
        "url;clicks # @@;1.234 # clicks=1234",
        "url,visits # @@,3 # visits= clicks=3",
        "url,code,hasPassword,status,owner,visits,clicks # @@,a,false,expired,k1,1,3 # owner=k1"
            + " visits=1 clicks=3"
      })
  void aLayoutGivesItsFields(String header, String row, String expected) throws IOException {
    ObjectNode link = links(open(header, row)).get(0);
    for (String pair : expected.split(" ", -1)) {
      String field = pair.substring(0, pair.indexOf('='));
      assertThat(field + "=" + link.path(field).asText()).isEqualTo(pair);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Alias,menu",
    "Name,menu",
    "Kurzlink,https://go.example/x7",
    "domain_id,2",
    "secret_key,x7",
    "Status,Banned",
    "is_active,false",
    "owner,Ann",
    "有効期限,2030-01-31",
    "URL,https://example.org/"
  })
  void anUnknownColumnIsRefusedWhereverItsValueIs(String header, String cell) {
    assertThatThrownBy(() -> open("url," + header, "@@,\n".repeat(300) + "@@," + cell))
        .hasMessageContaining("\"" + header + "\" (line 302)");
  }

  @Test
  void aColumnWithValuesAndNoHeaderIsRefused() {
    assertThatThrownBy(() -> open("url,,title", "@@,secret,A")).hasMessageContaining("column 2");
  }

  @ParameterizedTest
  @CsvSource({"Notes,call first", "E-mail,ann@example.com", "Expiration,null", "Passwort,''"})
  void aColumnThatLosesNothingIsOnlyNamed(String header, String cell) throws IOException {
    assertThat(open("url," + header, "@@," + cell).notices())
        .contains("These columns are not imported: " + header + ".");
  }

  @Test
  void anUnreadableClickTotalCostsNoLink() throws IOException {
    LinkFile file = open("url,clicks", "@@,many");
    assertThat(file.notices()).anyMatch(notice -> notice.contains("line 2"));
    assertThat(links(file)).singleElement().matches(link -> !link.has("clicks"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"?ids=a,b", "/Paris,_Texas", "/@52.5,13.4", "/1,2"})
  void commasInsideListedUrlsStay(String end) throws IOException {
    assertThat(links(open("@@" + end, "@@", "@@" + end)))
        .map(link -> link.get("url").asText())
        .containsExactly(TARGET + end, TARGET, TARGET + end);
  }

  @Test
  void aLoneLineThatMayEndInACodeIsPointedOut() throws IOException {
    assertThat(open("@@", "@@,b").notices())
        .anyMatch(notice -> notice.startsWith("Line 2 is read as one URL"));
  }

  @Test
  void tagsLoseTheNoBreakSpacesAroundThem() throws IOException {
    assertThat(links(open("url;tags", "@@;help,\u00a0web")).get(0).path("tags"))
        .map(JsonNode::asText)
        .containsExactly("help", "web");
  }
}
