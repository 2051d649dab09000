package dev.linklet.insights;

import static java.util.stream.Collectors.toMap;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.linklet.contract.files.Arrivals;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.routing.Router;
import dev.linklet.insights.engine.Engine;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import dev.linklet.platform.objects.ObjectStore;
import dev.linklet.platform.objects.S3Objects;
import dev.linklet.platform.settings.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The Lambda entry point for questions from API Gateway, rows from the queue, the schedule, and an
 * operator's rebuild.
 */
public final class InsightsHandler implements RequestStreamHandler, AutoCloseable {
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

  private final Engine engine;
  private final Router router;
  private final Recorder recorder;
  private final Log log;

  public InsightsHandler() {
    this(
        Dependencies.fromEnvironment(),
        new S3Objects(
            S3Objects.clientBuilder().build(), Setting.CLICK_BUCKET.requiredIn(System.getenv())),
        Path.of(System.getProperty("java.io.tmpdir"), "linklet-engine"));
    warmUp();
  }

  /** {@code workFolder} is this instance's alone. */
  public InsightsHandler(Dependencies dependencies, ObjectStore objects, Path workFolder) {
    this.engine = new Engine(workFolder);
    var wiring = new InsightsWiring(dependencies, objects, engine);
    this.router = wiring.router();
    this.recorder = wiring.recorder();
    this.log = dependencies.log();
  }

  @Override
  public void handleRequest(InputStream input, OutputStream output, @Nullable Context context)
      throws IOException {
    JsonNode event = JSON.readTree(input);
    Object reply = "done";
    if (event.has("requestContext")) {
      reply = answer(JSON.treeToValue(event, GatewayEvent.class));
    } else if (event.has("Records")) {
      Map<String, String> messages =
          event
              .get("Records")
              .valueStream()
              .collect(
                  toMap(
                      message -> message.get("messageId").asText(),
                      message -> message.get("body").asText(),
                      (first, _again) -> first));
      reply =
          new SQSBatchResponse(
              take(messages).stream().map(SQSBatchResponse.BatchItemFailure::new).toList());
    } else if (event.path("rebuildTotals").asBoolean()) {
      rebuildTotals();
    } else {
      keepUp();
    }
    JSON.writeValue(output, reply);
  }

  public APIGatewayProxyResponseEvent answer(GatewayEvent event) {
    Request request = event.toRequest();
    return router.answer(request).toEvent(request);
  }

  /**
   * Takes messages by their ids as one batch, and gives the ids of those that the queue must keep.
   * After a failure it keeps all.
   */
  public Set<String> take(Map<String, String> messages) {
    var arrivals = new ArrayList<Arrivals>();
    var unreadable = new HashSet<String>();
    messages.forEach(
        (id, text) -> {
          try {
            arrivals.add(Arrivals.fromText(text));
          } catch (Refusal broken) {
            log.fault(Metric.INTERNAL_ERROR, broken);
            unreadable.add(id);
          }
        });
    return arrivals.isEmpty() || recorder.take(Arrivals.of(arrivals))
        ? unreadable
        : messages.keySet();
  }

  /** Folds, erases, copies totals and migrates, as far as each is due. */
  public void keepUp() {
    recorder.keepUp();
  }

  public void migrate(Duration time) {
    recorder.migrate(time);
  }

  public void rebuildTotals() {
    recorder.rebuildTotals();
  }

  /** Starts the engine, which the first click or question would otherwise wait for. */
  public void warmUp() {
    engine.connect().close();
  }

  @Override
  public void close() {
    engine.close();
  }
}
