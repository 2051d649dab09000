package dev.linklet.local.demo;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.queue.SqsMessageQueue;
import dev.linklet.platform.text.RandomText;
import dev.linklet.shorten.ShortenHandler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Fills a service with made-up links, and three months of made-up clicks, by the ways that real
 * ones take.
 */
public record Demo(Dependencies instance, InsightsHandler insights, String adminKey) {
  /** The file that marks a data folder as one that has been filled. */
  private static final String MARK = "made-up";

  /** False if the folder has the demo already. One that has any other data is refused. */
  public static boolean needsFilling(Path data) throws IOException {
    if (Files.exists(data.resolve(MARK))) {
      return false;
    }
    String[] names = data.toFile().list();
    if (names != null && names.length > 0) {
      throw new IOException(
          data
              + " is not empty, and --demo needs a fresh folder; delete it, or name another with"
              + " --data");
    }
    return true;
  }

  public static void markFilled(Path data) throws IOException {
    Files.writeString(
        data.resolve(MARK),
        "The links and clicks in this folder were made up by scripts/run --demo.\n");
  }

  public void fill() throws IOException {
    var lines = new ArrayList<String>();
    var logging =
        new Dependencies(
            instance.settings(),
            instance.clock(),
            instance.table(),
            instance.cache(),
            new Log(lines::add, instance.settings().stage(), instance.clock()));
    var shorten = new ShortenHandler(logging);
    Instant now = instance.clock().instant();
    var clicks = new DemoClicks(logging.events(), now);
    for (DemoLinks.Plan plan : DemoLinks.ALL) {
      clicks.write(
          plan,
          create(
              shorten,
              plan.fields(now.truncatedTo(ChronoUnit.DAYS).minus(Duration.ofDays(plan.age())))));
    }
    var messages = new ConcurrentHashMap<String, String>();
    new ClicksHandler(
            instance, text -> messages.put(RandomText.base62(8), text), SqsMessageQueue.at(null))
        .handleRequest(LogBatches.of(lines), null);
    if (!insights.take(messages).isEmpty()) {
      throw new IOException("The demo's clicks could not be stored");
    }
  }

  private LinkResponse create(ShortenHandler shorten, Map<String, @Nullable Object> fields)
      throws IOException {
    var request = GatewayEvent.of("POST", "/api/v1/links", Map.of("x-api-key", adminKey));
    request.body = ApiJson.write(fields);
    APIGatewayProxyResponseEvent reply = shorten.handleRequest(request, null);
    if (reply.getStatusCode() != 201) {
      throw new IOException("A link of the demo was refused: " + reply.getBody());
    }
    return ApiJson.readResponse(reply.getBody(), LinkResponse.class);
  }
}
