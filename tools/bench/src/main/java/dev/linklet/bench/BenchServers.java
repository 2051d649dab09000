package dev.linklet.bench;

import static java.util.Objects.requireNonNull;

import dev.linklet.bench.cost.HandlerCalls;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.rule.Rules;
import dev.linklet.core.settings.Settings;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.local.server.Checkout;
import dev.linklet.local.server.Dynalite;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.objects.FolderObjects;
import dev.linklet.platform.objects.Folders;
import dev.linklet.platform.table.dynamo.DynamoTable;
import dev.linklet.shorten.ShortenHandler;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** A temporary folder, and the servers that one benchmark starts in it. */
final class BenchServers implements AutoCloseable {

  static final String TABLE = "linklet";

  private final Path root = Files.createTempDirectory("linklet-bench");
  private final Deque<AutoCloseable> started = new ArrayDeque<>();

  BenchServers() throws IOException {}

  Path folder(String name) throws IOException {
    return Files.createDirectories(root.resolve(name));
  }

  <T extends AutoCloseable> T own(T part) {
    started.push(part);
    return part;
  }

  /**
   * Starts a store of its own with links {@code /c0} to {@code /cN}, and gives a function's
   * environment for it.
   */
  Map<String, String> store(String name, int links) throws IOException {
    URI endpoint = own(Dynalite.start(folder(name))).endpoint();
    var environment = new HashMap<>(HandlerCalls.environment(TABLE));
    environment.put("AWS_ENDPOINT_URL_DYNAMODB", endpoint.toString());
    Dynalite.ensureTable(own(Dynalite.client(endpoint)), DynamoTable.definition(TABLE));
    Dependencies dependencies = dependencies(environment);
    HandlerCalls.migrate(
        own(
            new InsightsHandler(
                dependencies,
                new FolderObjects(folder(name).resolve("files")),
                folder(name).resolve("engine"))));
    var shorten = new ShortenHandler(dependencies);
    Concurrently.forEach(numbers(links), n -> create(shorten, Map.of("code", "c" + n)));
    return environment;
  }

  /**
   * Adds links {@code /r0} to {@code /rN}, each with as many rules as a link may have and none that
   * the bench's visitor meets.
   */
  void addLinksWithRules(Map<String, String> environment, int links) {
    var shorten = new ShortenHandler(dependencies(environment));
    List<Map<String, Object>> rules =
        Stream.of(Locale.getISOCountries())
            .limit(Rules.MOST)
            .map(
                country ->
                    Map.<String, Object>of(
                        "country",
                        List.of(country),
                        "url",
                        "https://shop.example.com/sale/" + country))
            .toList();
    Concurrently.forEach(
        numbers(links), n -> create(shorten, Map.of("code", "r" + n, "rules", rules)));
  }

  /** Adds links {@code /p0} to {@code /pN}, each a recipient's own. */
  void addPersonalLinks(Map<String, String> environment, int links) {
    var shorten = new ShortenHandler(dependencies(environment));
    Concurrently.forEach(
        numbers(links), n -> create(shorten, Map.of("code", "p" + n, "externalId", "r" + n)));
  }

  /** Starts {@code scripts/run} on a store, and gives its port. */
  int service(Path folder, Map<String, String> store) {
    int port = ServerProcess.freePort();
    var environment = new HashMap<>(store);
    environment.put("LINKLET_API_KEY", HandlerCalls.KEY);
    List<String> command =
        List.of(
            "bash",
            Checkout.resolve("scripts/run").toString(),
            "--port",
            "" + port,
            "--data",
            folder.toString());
    own(ServerProcess.start(command, environment, folder.resolve("run.log")))
        .waitUntil(() -> Files.exists(folder.resolve("events.log")), "start");
    return port;
  }

  DynamoDbClient client(Map<String, String> environment) {
    return own(
        Dynalite.client(URI.create(requireNonNull(environment.get("AWS_ENDPOINT_URL_DYNAMODB")))));
  }

  Dependencies dependencies(Map<String, String> environment) {
    return Dependencies.of(
        Settings.from(environment),
        Clock.tickMillis(ZoneOffset.UTC),
        new DynamoTable(client(environment), TABLE),
        _line -> {});
  }

  static void create(ShortenHandler shorten, Map<String, ?> moreFields) {
    var fields = new HashMap<String, Object>(moreFields);
    fields.put("url", "https://shop.example.com/sale/spring?utm_source=sms&utm_campaign=spring");
    HandlerCalls.expect(201, shorten.handleRequest(HandlerCalls.post("/links", fields), null));
  }

  static List<Integer> numbers(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  @Override
  public void close() throws Exception {
    for (AutoCloseable part : started) {
      part.close();
    }
    Folders.delete(root);
  }
}
