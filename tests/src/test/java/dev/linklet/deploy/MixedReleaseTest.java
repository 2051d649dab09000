package dev.linklet.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import dev.linklet.runtime.LambdaProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The first release's jars and today's code on one table and one Redis, as during a deploy. */
@EnabledIfSystemProperty(
    named = "earlier.checkout",
    matches = ".+",
    disabledReason = "Run by hand; see docs/testing.md")
class MixedReleaseTest extends ServiceTest {
  private final Path logs = Servers.folder("mixed");
  private final List<LambdaProcess> started = new ArrayList<>();
  private Instance earlier;
  private Instance later;
  private LambdaProcess earlierClicks;

  @BeforeEach
  void startBoth() throws IOException {
    LambdaProcess shorten = start("Shorten");
    LambdaProcess redirect = start("Redirect");
    earlierClicks = start("Clicks");
    earlier =
        new Instance(
            event -> (event.rawPath.startsWith("/api/") ? shorten : redirect).invoke(event),
            Service.ADMIN_KEY);
    later = service.instance(InstantSource.system());
  }

  @AfterEach
  void stop() throws IOException {
    for (LambdaProcess function : started) {
      function.close();
    }
  }

  @Test
  void ordinaryLinksWorkOnBothAndEachClickCountsOnce() throws IOException {
    List<Instance> both = List.of(earlier, later);
    var codes = new ArrayList<String>();
    for (int turn = 0; turn < 2; turn++) {
      Instance maker = both.get(turn);
      Instance other = both.get(1 - turn);
      String code = maker.link(URL, "tags", List.of("a"));
      codes.add(code);
      both.forEach(app -> assertThat(app.visit(code).location()).isEqualTo(URL));
      other.api("PATCH", "/links/" + code, "url", URL + "2").expect(200);
      both.forEach(app -> assertThat(app.visit(code).location()).isEqualTo(URL + "2"));

      String limited = maker.link(URL, "maxVisits", 2);
      assertThat(Stream.of(other, maker, other, maker).map(app -> app.visit(limited).status()))
          .containsExactly(302, 302, 410, 410);

      String deleted = maker.link(URL);
      other.api("DELETE", "/links/" + deleted).expect(204);
      both.forEach(app -> app.visit(deleted).expect(404));
    }

    for (int delivery = 0; delivery < 2; delivery++) {
      countOnBoth();
    }
    for (Instance app : both) {
      assertThat(app.listed("")).hasSize(4);
      assertThat(codes)
          .extracting(code -> app.api("GET", "/links/" + code).json().get("clicks").asInt())
          .containsOnly(4);
      assertThat(app.api("GET", "/reports/daily").json().get("clicks").asInt()).isEqualTo(12);
    }
  }

  @Test
  void theFirstReleaseRefusesWhatItCannotRead() {
    String disabled = later.link(URL, "disabled", true);
    String routed = later.link(URL, "rules", List.of(Map.of("percent", 100, "url", URL + "2")));

    assertThat(Stream.of(disabled, routed).map(code -> earlier.visit(code).status()))
        .containsOnly(500);
    assertThat(later.visit(routed).location()).isEqualTo(URL + "2");
    later.visit(disabled).expect(410);
  }

  private void countOnBoth() throws IOException {
    var lines = new ArrayList<>(service.log);
    lines.addAll(Files.readAllLines(logs.resolve("Shorten")));
    lines.addAll(Files.readAllLines(logs.resolve("Redirect")));
    String data = LogBatches.of(lines).getAwsLogs().getData();
    earlierClicks.invoke(
        Instance.object("awslogs", Map.of("data", data)).toString().getBytes(UTF_8));
    new ClicksHandler(service.dependencies(InstantSource.system()))
        .handleRequest(LogBatches.of(lines), null);
  }

  private LambdaProcess start(String name) throws IOException {
    String module = name.toLowerCase(Locale.ROOT);
    Path jar =
        Path.of(
            System.getProperty("earlier.checkout"),
            "functions",
            module,
            "target",
            "linklet-" + module + ".jar");
    var environment = new HashMap<>(service.environment);
    environment.put("AWS_ENDPOINT_URL_DYNAMODB", Servers.DYNALITE.endpoint().toString());
    var function =
        new LambdaProcess(
            jar.toString(),
            "dev.linklet." + module + "." + name + "Handler",
            environment,
            List.of(),
            logs.resolve(name));
    started.add(function);
    return function;
  }
}
