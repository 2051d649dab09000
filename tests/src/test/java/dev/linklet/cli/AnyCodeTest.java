package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.core.code.Code;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.ShrinkingMode;

/** Any valid code survives create, short URL, visit, API path, backup and import. */
class AnyCodeTest {
  private static final String OTHER = "go.example.org";
  private static final List<String> HOSTS = List.of("s.example.com", OTHER);

  /** A try starts two services, so it takes many codes and is not shrunk. */
  @Property(seed = "14", tries = 2, shrinking = ShrinkingMode.OFF)
  void anyCodeSurvives(@ForAll("codes") List<String> codes) throws Exception {
    Path backup = Servers.folder("backup").resolve("links.jsonl");
    var targets = new LinkedHashMap<String, String>();
    try (var service = new Service("DOMAINS=" + OTHER)) {
      Map<String, String> client = client(service);
      for (String code : codes) {
        String host = HOSTS.get(targets.size() % HOSTS.size());
        String target = "https://example.com/" + targets.size();
        String shortUrl =
            service
                .first
                .create("url", target, "code", code, "domain", host)
                .expect(201)
                .text("shortUrl");
        targets.put(shortUrl, target);

        String composed = Normalizer.normalize(code, Normalizer.Form.NFC);
        assertThat(URI.create(shortUrl).getPath()).isEqualTo("/" + composed);
        JsonNode link = Cli.run(client, "get", "--json", shortUrl).expect(0).json();
        assertThat(link.get("code").asText()).isEqualTo(composed);
        assertThat(link.get("url").asText()).isEqualTo(target);
      }
      assertEachLeadsToItsTarget(service, targets);
      Cli.run(client, "export", backup).expect(0);
    }
    try (var restored = new Service("DOMAINS=" + OTHER)) {
      Cli.run(client(restored), "import", backup).expect(0);
      assertEachLeadsToItsTarget(restored, targets);
    }
  }

  @Provide
  Arbitrary<List<String>> codes() {
    Arbitrary<String> anyCharacter =
        Arbitraries.integers()
            .between(0, 0x1FAFF)
            .withDistribution(RandomDistribution.uniform())
            .map(Character::toString)
            .filter(character -> Code.parse(character).isPresent());
    Arbitrary<String> piece =
        Arbitraries.oneOf(
            anyCharacter,
            Arbitraries.of("-", "_", ".", "~", "+", "/"),
            Arbitraries.of(
                "a", "Z", "7", "ß", "e\u0301", "हि", "👩‍👩‍👧", "🇩🇪", "1️⃣", "/qr", "/stats"));
    return Arbitraries.oneOf(piece.list().ofMaxSize(6), piece.list().ofMaxSize(Code.MAX_LENGTH))
        .map(pieces -> String.join("", pieces))
        .filter(text -> Code.parse(text).filter(code -> !code.isReserved()).isPresent())
        .list()
        .ofSize(50)
        .uniqueElements(Code::new);
  }

  private static void assertEachLeadsToItsTarget(Service service, Map<String, String> targets) {
    targets.forEach(
        (shortUrl, target) -> {
          URI uri = URI.create(shortUrl);
          Reply visit = service.first.visit(uri.getPath().substring(1), "host", uri.getHost());
          assertThat(visit.location()).as(shortUrl).isEqualTo(target);
        });
  }

  private static Map<String, String> client(Service service) throws IOException {
    return Map.of("LINKLET_URL", service.serve(), "LINKLET_API_KEY", Service.ADMIN_KEY);
  }
}
