package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportFromShlinkTest extends CliTest {
  private MockShlink shlink;
  private String address;
  private Instant lastYear;

  @BeforeEach
  void start() throws Exception {
    restartWith("DOMAINS=go.example.org");
    address = service.serve();
    shlink = new MockShlink();
    lastYear = service.clock.instant().minus(Duration.ofDays(365)).truncatedTo(ChronoUnit.SECONDS);
  }

  @AfterEach
  void stop() {
    shlink.close();
  }

  @Test
  void aLinkKeepsItsAddressHistoryAndProtection() {
    Instant until = lastYear.plus(Duration.ofDays(400));
    ObjectNode full = shlink.add("v2.0/guide", lastYear);
    full.put("domain", "go.example.org").put("shortUrl", "https://go.example.org/v2.0/guide");
    full.put("title", "Guide").put("forwardQuery", false).putArray("tags").add("docs");
    full.putObject("visitsSummary").put("total", 7).put("nonBots", 5).put("bots", 2);
    full.putObject("meta")
        .put("validSince", MockShlink.time(lastYear.plusSeconds(60)))
        .put("validUntil", MockShlink.time(until))
        .put("maxVisits", 10);
    shlink.add("v2.0/guide", lastYear.minusSeconds(1));

    assertThat(importAll().expect(0).out()).contains("Imported 2,");
    assertHas(
        links().get(0),
        """
        {"code": "v2.0/guide", "domain": "go.example.org", "url": "https://example.com/v2.0/guide",
         "title": "Guide", "tags": ["docs"], "forwardQuery": false, "status": "active",
         "createdAt": "%s", "startsAt": "%s", "expiresAt": "%s",
         "maxVisits": 10, "visits": 7, "clicks": 5, "direct": true}
        """
            .formatted(lastYear, lastYear.plusSeconds(60), until));
    assertHas(
        links().get(1),
        """
        {"code": "v2.0/guide", "domain": null, "type": "permanent", "forwardQuery": true}
        """);
    assertThat(importAll().expect(0).out()).contains("Imported 0, 2 already there");
  }

  @Test
  void aUsedUpLinkOfAnOldShlinkStaysUsedUp() {
    shlink.apiVersion = 2;
    ObjectNode old = shlink.add("spent", lastYear).put("visitsCount", 4);
    old.remove(List.of("visitsSummary", "forwardQuery", "hasRedirectRules"));
    old.withObjectProperty("meta").put("maxVisits", 3);

    importAll().expect(0);
    assertHas(
        links().get(0),
        """
        {"status": "used", "visits": 3, "clicks": 4, "forwardQuery": true}
        """);
  }

  @Test
  void rulesComeAlongAndALinkWhoseRulesCannotIsAnError() {
    String rule =
        "[{\"longUrl\": \"https://apps.example/\", \"priority\": 1, \"conditions\": [{\"type\":"
            + " \"%s\", \"matchKey\": null, \"matchValue\": \"ios\"}]}]";
    shlink.add("plain", lastYear).remove("hasRedirectRules");
    shlink.add("v2/ruled", lastYear).put("hasRedirectRules", true);
    shlink.add("unsaid", lastYear).remove("hasRedirectRules");
    shlink
        .add("app", lastYear)
        .putObject("deviceLongUrls")
        .put("ios", "https://apps.example/")
        .putNull("android");
    shlink.add("query", lastYear).put("hasRedirectRules", true);
    shlink.add("unread", lastYear).put("hasRedirectRules", true);
    shlink.add("bad", lastYear).put("longUrl", "javascript:alert(1)");
    shlink.rules.putAll(
        Map.of(
            "v2/ruled",
            rule.formatted("device"),
            "unsaid",
            rule.formatted("device"),
            "query",
            rule.formatted("query-param")));

    Cli run = importAll().expect(1);

    assertThat(run.out()).contains("Imported 4, 0 already there, 3 failed");
    assertThat(run.err())
        .contains(
            "/query: redirectRules has the condition query-param",
            "/unread: redirectRules could not be read",
            "old.example/bad: url")
        .doesNotContain("plain");
    assertThat(
            Stream.of("v2/ruled", "unsaid", "app")
                .map(code -> app.visit(code, "user-agent", Instance.BROWSER).location()))
        .containsOnly("https://apps.example/");
    app.visit("query").expect(404);
    assertThat(importAll().expect(1).out()).contains("Imported 0, 4 already there, 3 failed");
  }

  @ParameterizedTest
  @ValueSource(ints = {300, 1000, 60_000})
  void aListWithNoTotalAndNoDeepPagesIsReadByDate(int millisApart) {
    shlink.knowsTotal = false;
    shlink.deepestPage = 3;
    assertImportsAll(millisApart);
  }

  @Test
  void linksOfOneSecondAreReadByPage() {
    assertImportsAll(0);
  }

  @Test
  void aListThatIsOldestFirstIsReadByPage() {
    shlink.newestFirst = false;
    assertImportsAll(300);
  }

  @Test
  void aListThatIgnoresTheDateIsReadByPage() {
    shlink.readsEndDate = false;
    assertImportsAll(60_000);
  }

  @Test
  void aPassingFailureIsTriedAgain() {
    shlink.failures.put(2, 503);
    assertImportsAll(60_000);
  }

  @Test
  void anEmptyListIsSaidToBeEmpty() {
    Cli run = importAll().expect(0);
    assertThat(run.out()).contains("Imported 0,");
    assertThat(run.err()).contains("lists no links");
  }

  @ParameterizedTest
  @ValueSource(strings = {"wrong-key", ""})
  void aWrongOrMissingKeyNamesTheVariable(String key) {
    assertThat(importWith(key).expect(1).err())
        .contains("SHLINK_API_KEY")
        .doesNotContain("wrong-key");
  }

  @Test
  void aFailureHalfwayImportsNothing() {
    addLinks(60_000);
    shlink.failures.put(3, 500);
    assertThat(importAll().expect(1).err()).contains("Nothing was imported", "status 500");
    assertThat(links()).isEmpty();
    assertThat(importAll().expect(0).out()).contains("Imported 18,");
  }

  @Test
  void aListWithoutTheDocumentedMembersIsRefused() {
    shlink.add("odd", lastYear).remove("meta");
    assertThat(importAll().expect(1).err()).contains("did not answer with Shlink's list");
  }

  @Test
  void aPageOverTheLimitIsRefused() {
    shlink.add("huge", lastYear).put("title", "x".repeat(10_000_000));
    assertThat(importAll().expect(1).err()).contains("Nothing was imported", "limit of 10 MB");
  }

  @Test
  void aListOfTooManyPagesIsRefusedAtItsFirst() {
    IntStream.range(0, 15_001).forEach(n -> shlink.add("code" + n, lastYear));
    shlink.deepestPage = 1;
    assertThat(importAll().expect(1).err()).contains("Nothing was imported", "limit of 5000 pages");
  }

  private void assertImportsAll(int millisApart) {
    List<String> codes = addLinks(millisApart);
    assertThat(importAll().expect(0).out()).contains("Imported 18, 0 already there");
    assertThat(links())
        .extracting(link -> link.get("code").asText())
        .containsExactlyInAnyOrderElementsOf(codes);
  }

  private List<String> addLinks(long millisApart) {
    List<String> codes = IntStream.range(0, 18).mapToObj(i -> "code" + i).toList();
    for (int i = 0; i < codes.size(); i++) {
      shlink.add(codes.get(i), lastYear.plusMillis(i * millisApart));
    }
    return codes;
  }

  private static void assertHas(JsonNode link, String members) {
    assertThat(link.properties()).containsAll(Reply.parse(members).properties());
  }

  private Cli importAll() {
    return importWith(MockShlink.KEY);
  }

  private Cli importWith(String key) {
    return Cli.run(
        Map.of("LINKLET_URL", address, "LINKLET_API_KEY", Service.ADMIN_KEY, "SHLINK_API_KEY", key),
        "import",
        "--from-shlink",
        shlink.address());
  }
}
