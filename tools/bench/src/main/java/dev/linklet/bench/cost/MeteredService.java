package dev.linklet.bench.cost;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.contract.bulk.BatchResults;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.local.gateway.Integrations;
import dev.linklet.local.server.Dynalite;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.objects.FolderObjects;
import dev.linklet.platform.objects.Folders;
import dev.linklet.platform.queue.SqsMessageQueue;
import dev.linklet.platform.table.dynamo.DynamoTable;
import dev.linklet.platform.text.RandomText;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.shorten.ShortenHandler;
import dev.linklet.signin.SigninHandler;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The real handlers on a table of their own, with no cache, and with a clock that is moved by hand.
 */
final class MeteredService implements AutoCloseable {

  private static final String BROWSER =
      "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

  final CostMeter meter = new CostMeter();
  private final String table = "cost" + RandomText.base62(8);
  private final Queue<String> log = new ConcurrentLinkedQueue<>();
  private final DynamoDbClient client;
  private final ShortenHandler shorten;
  private final RedirectHandler redirect;
  private final ClicksHandler clicks;
  private final InsightsHandler insights;
  private final Integrations gateway;
  private final Map<String, String> queued = new ConcurrentHashMap<>();
  private final Path folder = Path.of(System.getProperty("java.io.tmpdir"), table);
  private volatile Instant now = Instant.parse("2030-01-01T00:00:00Z");

  MeteredService(URI dynalite) {
    client = Dynalite.client(dynalite, meter);
    Dynalite.ensureTable(client, DynamoTable.definition(table));
    Settings settings = Settings.from(HandlerCalls.environment(table));
    Dependencies dependencies =
        Dependencies.of(settings, () -> now, new DynamoTable(client, table), log::add);
    shorten = new ShortenHandler(dependencies);
    redirect = new RedirectHandler(dependencies);
    clicks = new ClicksHandler(dependencies, this::queue, SqsMessageQueue.at(null));
    insights =
        new InsightsHandler(
            dependencies,
            new MeteredObjects(new FolderObjects(folder.resolve("files")), meter::add),
            folder.resolve("engine"));
    gateway = Integrations.of(shorten, redirect, insights, new SigninHandler(dependencies));
    HandlerCalls.migrate(insights);
    // An instance's first create also takes a block of codes.
    create(1, _n -> Map.of());
    count();
  }

  void advance(Duration time) {
    now = now.plus(time);
  }

  /** Makes permanent links in batches, each with its further fields. */
  List<LinkResponse> create(int count, IntFunction<Map<String, String>> moreFields) {
    return Concurrently.chunks(IntStream.range(0, count).boxed().toList(), 100).stream()
        .flatMap(chunk -> batch(chunk.stream().map(n -> link(moreFields.apply(n))).toList()))
        .toList();
  }

  private static Map<String, String> link(Map<String, String> moreFields) {
    var fields = new HashMap<>(moreFields);
    fields.put("url", "https://shop.example.com/sale/spring?utm_source=sms&utm_campaign=spring");
    fields.put("type", "permanent");
    return fields;
  }

  private Stream<LinkResponse> batch(List<Map<String, String>> links) {
    GatewayEvent event = HandlerCalls.post("/batch", Map.of("links", links));
    try {
      return ApiJson.readResponse(
              HandlerCalls.expect(200, shorten.handleRequest(event, null)), BatchResults.class)
          .results()
          .stream()
          .map(result -> requireNonNull(result.link()));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  void get(String path, String query) {
    get(path, query, HandlerCalls.KEY, 200);
  }

  void get(String path, String query, String key, int status) {
    var event = GatewayEvent.of("GET", "/api/v1" + path, Map.of("x-api-key", key));
    event.rawQueryString = query;
    HandlerCalls.expect(status, gateway.apply(event));
  }

  void visit(LinkResponse link) {
    HandlerCalls.expect(
        302,
        redirect.handleRequest(
            GatewayEvent.of("GET", "/" + link.code(), Map.of("user-agent", BROWSER)), null));
  }

  /**
   * Hands the lines that were logged since the last call to the clicks function, and its rows to
   * the insights function.
   */
  void count() {
    clicks.handleRequest(LogBatches.of(List.copyOf(log)), null);
    log.clear();
    insights.take(queued);
    queued.clear();
  }

  private void queue(String text) {
    meter.add(Cost.ofMessage(text));
    queued.put(RandomText.base62(8), text);
  }

  Map<String, AttributeValue> total(LinkResponse link) {
    return client.getItem(get -> get.tableName(table).key(totalKey(link))).item();
  }

  /** Gives a link another's total, in place of counting years of clicks again. */
  void copyTotal(Map<String, AttributeValue> total, LinkResponse link) {
    var copy = new HashMap<>(total);
    copy.putAll(totalKey(link));

    client.putItem(put -> put.tableName(table).item(copy));
  }

  private static Map<String, AttributeValue> totalKey(LinkResponse link) {
    return Map.of(
        "pk", AttributeValue.fromS("clicks#" + link.id()), "sk", AttributeValue.fromS("total"));
  }

  @Override
  public void close() {
    insights.close();
    client.close();
    Folders.delete(folder);
  }
}
