package dev.linklet.bench.day;

import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.bench.cost.Cost;
import dev.linklet.bench.cost.HandlerCalls;
import dev.linklet.bench.cost.MeteredObjects;
import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.local.gateway.Integrations;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.objects.FolderObjects;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.RandomText;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.shorten.ShortenHandler;
import dev.linklet.signin.SigninHandler;
import dev.linklet.webhooks.WebhooksHandler;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/**
 * The real handlers on a table and a queue that have AWS's limits, with a clock that is moved a
 * second at a time.
 */
final class PlayedService implements AutoCloseable {
  private static final double SHORTEN_GB = 1.73;
  private static final double INSIGHTS_GB = 2.94;
  private static final String BROWSER =
      "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

  final Bill bill = new Bill();
  final LimitedQueue queue = new LimitedQueue(bill.of("SQS"));
  final LimitedTable table = new LimitedTable(() -> this.now);

  private final Queue<String> log = new ConcurrentLinkedQueue<>();
  private final Map<String, String> rows = new ConcurrentHashMap<>();
  private final ClicksHandler clicks;
  private final InsightsHandler insights;
  private final WebhooksHandler webhooks;
  private final Integrations gateway;
  private volatile Instant now = Instant.parse("2030-01-01T09:00:00Z");

  PlayedService(Path folder) {
    var environment = new HashMap<>(HandlerCalls.environment("day"));
    environment.put(Setting.WEBHOOKS_ALLOW_PRIVATE.variable(), "true");
    Dependencies dependencies =
        Dependencies.of(Settings.from(environment), () -> now, table, log::add);
    clicks = new ClicksHandler(dependencies, this::queueRows, queue);
    insights =
        new InsightsHandler(
            dependencies,
            new MeteredObjects(new FolderObjects(folder.resolve("files")), bill.of("S3")),
            folder.resolve("engine"));
    webhooks = new WebhooksHandler(dependencies);
    gateway =
        Integrations.of(
            new ShortenHandler(dependencies),
            new RedirectHandler(dependencies),
            insights,
            new SigninHandler(dependencies));
    HandlerCalls.migrate(insights);
  }

  JsonNode post(String path, Map<String, ?> body, int status) {
    return answer(HandlerCalls.post(path, body), status);
  }

  JsonNode get(String path) {
    return answer(
        GatewayEvent.of("GET", "/api/v1" + path, Map.of("x-api-key", HandlerCalls.KEY)), 200);
  }

  private JsonNode answer(GatewayEvent event, int status) {
    return ApiJson.parse(
        "The answer",
        HandlerCalls.expect(status, bill.request(SHORTEN_GB, () -> gateway.apply(event))));
  }

  void visit(String code) {
    HandlerCalls.expect(
        302,
        bill.request(
            1,
            () ->
                gateway.apply(GatewayEvent.of("GET", "/" + code, Map.of("user-agent", BROWSER)))));
  }

  /**
   * Delivers the second's log lines and webhooks. Each minute, the click queue's batch comes and
   * the schedules run.
   */
  void endSecond() {
    List<String> lines = Stream.generate(log::poll).takeWhile(Objects::nonNull).toList();
    lines.forEach(line -> bill.log(line.length()));
    if (!lines.isEmpty()) {
      bill.invocation(1, () -> clicks.handleRequest(LogBatches.of(lines), null));
    }
    queue.feed(batch -> bill.invocation(1, () -> webhooks.handleRequest(batch, null)));
    now = now.plusSeconds(1);
    if (now.getEpochSecond() % 60 == 0) {
      rows.keySet().retainAll(bill.invocation(INSIGHTS_GB, () -> insights.take(rows)));
      bill.invocation(
          INSIGHTS_GB,
          () -> {
            insights.keepUp();
            return insights;
          });
      bill.invocation(1, () -> webhooks.handleRequest(new SQSEvent(), null));
    }
  }

  private void queueRows(String text) {
    bill.of("SQS").accept(Cost.ofMessage(text));
    rows.put(RandomText.base62(12), text);
  }

  @Override
  public void close() {
    insights.close();
  }
}
